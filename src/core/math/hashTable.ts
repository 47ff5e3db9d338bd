/** A slot is the two lanes of a hash and its number plus one; zero marks an empty slot. */
const SLOT = 3;

export type HashTableData = { slots: Int32Array; size: number };

/** Numbers 64-bit hashes 0, 1, 2… in the order they are added. Open addressing, in one buffer. */
export class HashTable implements HashTableData {
  slots: Int32Array;
  size: number;
  private mask: number;

  constructor({ slots, size }: HashTableData = { slots: new Int32Array(SLOT * 1024), size: 0 }) {
    this.slots = slots;
    this.size = size;
    this.mask = slots.length / SLOT - 1;
  }

  /** The hash's number, or −1. */
  find(low: number, high: number): number {
    return this.slots[this.slotOf(low, high) + 2] - 1;
  }

  /** The hash's number, which is the next free one if the hash is new. */
  add(low: number, high: number): number {
    const slot = this.slotOf(low, high);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2] - 1;
    this.fill(slot, low, high, ++this.size);
    if (this.size * 2 > this.mask) this.grow();
    return this.size - 1;
  }

  private slotOf(low: number, high: number): number {
    const { slots, mask } = this;
    for (let place = (low ^ (high >>> 9)) & mask; ; place = (place + 1) & mask) {
      const slot = place * SLOT;
      if ((slots[slot] === low && slots[slot + 1] === high) || slots[slot + 2] === 0) return slot;
    }
  }

  private fill(slot: number, low: number, high: number, mark: number): void {
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = mark;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] === 0) continue;
      this.fill(this.slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
