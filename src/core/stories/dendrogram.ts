import { identity } from "../math/arrays";

/**
 * A tree of clusters, flattened. Its leaves are put in an order in which every cluster is a run, and
 * `joins[p]` is the level at which places p and p + 1 fall into one. Higher levels are narrower.
 */
export type Dendrogram = { order: Uint32Array; joins: Float32Array };

/** The places from `start` up to, excluding, `end`. */
export type Run = { start: number; end: number };

/** The cluster that holds a place, counting only joins above a level. */
export function runAt({ joins }: Dendrogram, place: number, level: number): Run {
  let start = place;
  let end = place + 1;
  while (start > 0 && joins[start - 1] > level) start--;
  while (joins[end - 1] > level) end++;
  return { start, end };
}

/** All the clusters at a level, in order. */
export function runsAt(tree: Dendrogram, level: number): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < tree.order.length; start = runs[runs.length - 1].end) {
    runs.push(runAt(tree, start, level));
  }
  return runs;
}

export function leavesIn({ order }: Dendrogram, { start, end }: Run): Uint32Array {
  return order.subarray(start, end);
}

/**
 * Records merges, which need not come in order of level. A cluster goes by its lowest leaf, which
 * also heads its run.
 *
 * A cluster's level is that of its last merge, or the mean over its pairs of leaves of the merge that
 * joined them if that is lower. Its parts are then raised to it: among hundreds of like reports the
 * first pairs are doubtful, and only what they grow into shows that they were right.
 */
export class DendrogramBuilder {
  private readonly next: Int32Array;
  private readonly lasts: Uint32Array;
  private readonly sizes: Uint32Array;
  private readonly pairLevels: Float64Array;
  private readonly merges: { first: number; second: number; after: number; level: number }[] = [];

  constructor(size: number) {
    this.next = new Int32Array(size).fill(-1);
    this.lasts = identity(size);
    this.sizes = new Uint32Array(size).fill(1);
    this.pairLevels = new Float64Array(size);
  }

  join(a: number, b: number, level: number): void {
    const { next, lasts, sizes, pairLevels } = this;
    const [first, second] = a < b ? [a, b] : [b, a];
    pairLevels[first] += pairLevels[second] + level * sizes[first] * sizes[second];
    sizes[first] += sizes[second];
    const mean = pairLevels[first] / ((sizes[first] * (sizes[first] - 1)) / 2);
    this.merges.push({ first, second, after: lasts[first], level: Math.min(level, mean) });
    next[lasts[first]] = second;
    lasts[first] = lasts[second];
  }

  finish(): Dendrogram {
    const { next } = this;
    const joinAfter = new Float32Array(next.length).fill(-Infinity);
    const floors = joinAfter.slice();
    for (const { first, second, after, level } of this.merges.toReversed()) {
      joinAfter[after] = floors[second] = floors[first] = Math.max(level, floors[first]);
    }
    const order = new Uint32Array(next.length);
    const joins = new Float32Array(next.length);
    const isPlaced = new Uint8Array(next.length);
    for (let head = 0, place = 0; head < next.length; head++) {
      for (let leaf = head; leaf >= 0 && !isPlaced[leaf]; leaf = next[leaf]) {
        joins[place] = joinAfter[leaf];
        order[place++] = leaf;
        isPlaced[leaf] = 1;
      }
    }
    return { order, joins };
  }
}

/** For each of `places`, the highest level at which it is in one cluster with any of `from`. */
export function levelsTo({ joins }: Dendrogram, from: number[], places: number[]): Float32Array {
  const levels = new Map<number, number>();
  for (const start of from) {
    for (const step of [-1, 1]) {
      for (let place = start, level = Infinity; level > -Infinity; place += step) {
        levels.set(place, Math.max(level, levels.get(place) ?? level));
        level = Math.min(level, joins[step > 0 ? place : place - 1] ?? -Infinity);
      }
    }
  }
  return Float32Array.from(places, (place) => levels.get(place) ?? -Infinity);
}
