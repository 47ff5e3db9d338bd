import { withRoom } from "./arrays";

export type HashTableData = {
  /** Zero if empty. Otherwise a number plus one, under the top bits of its hash's high lane. */
  slots: Int32Array;
  /** A record for each number, which starts with the two lanes of its hash. */
  records: Int32Array;
  size: number;
};

const FIRST_SLOTS = 16;

/**
 * Numbers 64-bit hashes 0, 1, 2… in the order they are added, by open addressing. Lookups wait
 * mostly on memory, so slots are small, and the records of early (so common) words lie together.
 */
export class HashTable implements HashTableData {
  slots: Int32Array;
  records: Int32Array;
  size: number;
  private mask: number;
  private readonly width: number;
  private lows = new Int32Array(0);

  /** @param width the length of a record: past the first two places, it is the caller's to use */
  static withRecords(width: number): HashTable {
    return new HashTable(emptyData(width));
  }

  constructor({ slots, records, size }: HashTableData = emptyData(2)) {
    this.slots = slots;
    this.records = records;
    this.size = size;
    this.mask = slots.length - 1;
    this.width = records.length / roomIn(slots.length);
  }

  get data(): HashTableData {
    return { slots: this.slots, records: this.records, size: this.size };
  }

  /** The hash's number, or −1. */
  find(low: number, high: number): number {
    return (this.slots[this.placeOf(low, high)] & this.mask) - 1;
  }

  /**
   * Looks up many hashes of two lanes, but only in the slot where each belongs: −1 leaves it open.
   */
  guessAll(hashes: Int32Array, count: number, numbers: Int32Array): void {
    const { slots, records, mask, width } = this;
    const lows = (this.lows = withRoom(this.lows, count));
    for (let i = 0; i < count; i++)
      numbers[i] = homeOf(hashes[i << 1], hashes[(i << 1) + 1]) & mask;
    gather(slots, numbers, count, numbers);
    for (let i = 0; i < count; i++) {
      numbers[i] = (numbers[i] & mask) - 1;
      lows[i] = Math.imul(Math.max(numbers[i], 0), width);
    }
    gather(records, lows, count, lows);
    for (let i = 0; i < count; i++) {
      const high = records[Math.imul(Math.max(numbers[i], 0), width) + 1];
      if (lows[i] !== hashes[i << 1] || high !== hashes[(i << 1) + 1]) numbers[i] = -1;
    }
  }

  /** The hash's number, which is the next free one if the hash is new. */
  add(low: number, high: number): number {
    const place = this.placeOf(low, high);
    if (this.slots[place] !== 0) return (this.slots[place] & this.mask) - 1;
    const number = this.size++;
    this.slots[place] = (high & ~this.mask) | this.size;
    this.records[number * this.width] = low;
    this.records[number * this.width + 1] = high;
    if (this.size * this.width === this.records.length) this.grow();
    return number;
  }

  /** `add` for many hashes of two lanes, most of which the table holds already. */
  addAll(hashes: Int32Array): Uint32Array {
    const numbers = new Int32Array(hashes.length / 2);
    this.guessAll(hashes, numbers.length, numbers);
    for (let i = 0; i < numbers.length; i++) {
      if (numbers[i] < 0) numbers[i] = this.add(hashes[2 * i], hashes[2 * i + 1]);
    }
    return new Uint32Array(numbers.buffer);
  }

  private placeOf(low: number, high: number): number {
    const { slots, records, mask, width } = this;
    for (let place = homeOf(low, high) & mask; ; place = (place + 1) & mask) {
      const slot = slots[place];
      if (slot === 0) return place;
      if (((slot ^ high) & ~mask) !== 0) continue;
      const record = ((slot & mask) - 1) * width;
      if (records[record] === low && records[record + 1] === high) return place;
    }
  }

  /** In order, so that the earlier of two hashes keeps the slot where both belong. */
  private grow(): void {
    const { records, width, size } = this;
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const mask = (this.mask = slots.length - 1);
    for (let number = 0; number < size; number++) {
      const high = records[number * width + 1];
      let place = homeOf(records[number * width], high) & mask;
      while (slots[place] !== 0) place = (place + 1) & mask;
      slots[place] = (high & ~mask) | (number + 1);
    }
    this.records = new Int32Array(records.length * 2);
    this.records.set(records);
  }
}

/** The shorter a loop, the more of its reads the processor has under way at once. */
function gather(from: Int32Array, places: Int32Array, count: number, to: Int32Array): void {
  for (let i = 0; i < count; i++) to[i] = from[places[i]];
}

function emptyData(width: number): HashTableData {
  const records = new Int32Array(width * roomIn(FIRST_SLOTS));
  return { slots: new Int32Array(FIRST_SLOTS), records, size: 0 };
}

/** A table grows when five of every eight slots are taken. */
function roomIn(slots: number): number {
  return (slots >>> 3) * 5;
}

function homeOf(low: number, high: number): number {
  return low ^ (high >>> 9);
}
