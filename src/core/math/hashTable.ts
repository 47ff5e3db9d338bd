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

  /**
   * Looks up many hashes of two lanes, but only in the slot where each belongs: −1 leaves it open.
   * With no branch to wait on, the processor fetches many slots from memory at once.
   */
  guessAll(hashes: Int32Array, count: number, numbers: Int32Array): void {
    const { slots, mask } = this;
    for (let i = 0; i < count; i++) {
      const low = hashes[i << 1];
      const high = hashes[(i << 1) + 1];
      const slot = Math.imul(homeOf(low, high) & mask, SLOT);
      const differs = (slots[slot] ^ low) | (slots[slot + 1] ^ high);
      numbers[i] = (slots[slot + 2] & -(Math.clz32(differs) >>> 5)) - 1;
    }
  }

  /** The hash's number, which is the next free one if the hash is new. */
  add(low: number, high: number): number {
    const slot = this.slotOf(low, high);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2] - 1;
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = ++this.size;
    if (this.size * 2 > this.mask) this.grow();
    return this.size - 1;
  }

  private slotOf(low: number, high: number): number {
    const { slots, mask } = this;
    for (let place = homeOf(low, high) & mask; ; place = (place + 1) & mask) {
      const slot = place * SLOT;
      if ((slots[slot] === low && slots[slot + 1] === high) || slots[slot + 2] === 0) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] !== 0) this.move(old, from);
    }
  }

  /** The earlier of two hashes keeps the slot where both belong: early words are the common ones. */
  private move(old: Int32Array, from: number): void {
    const { slots } = this;
    const home = (homeOf(old[from], old[from + 1]) & this.mask) * SLOT;
    let slot = this.slotOf(old[from], old[from + 1]);
    if (old[from + 2] < slots[home + 2]) {
      for (let i = 0; i < SLOT; i++) slots[slot + i] = slots[home + i];
      slot = home;
    }
    for (let i = 0; i < SLOT; i++) slots[slot + i] = old[from + i];
  }
}

function homeOf(low: number, high: number): number {
  return low ^ (high >>> 9);
}
