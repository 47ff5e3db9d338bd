import { identity } from "./arrays";

/** Sets of the numbers below `size` that can be joined. A set is named by its lowest member. */
export class DisjointSets {
  private readonly parents: Uint32Array;

  constructor(size: number) {
    this.parents = identity(size);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  /** Returns the joined set. */
  join(a: number, b: number): number {
    const first = this.find(a);
    const second = this.find(b);
    return (this.parents[Math.max(first, second)] = Math.min(first, second));
  }

  /** Each member's set. */
  labels(): Uint32Array {
    return this.parents.map((_, member) => this.find(member));
  }
}
