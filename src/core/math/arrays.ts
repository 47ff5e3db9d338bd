export type NumberArray =
  Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

type Constructor<T> = new (length: number) => T;

/** The array itself if it has room for `length` values, otherwise a longer copy. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as Constructor<T>)(Math.max(length, array.length * 2));
  longer.set(array);
  return longer;
}

export function concatenate<T extends NumberArray>(Type: Constructor<T>, parts: T[]): T {
  const whole = new Type(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** 0, 1, …, length − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

/** `range`, for as many numbers as a corpus has articles. */
export function identity(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = i;
  return numbers;
}

/** The position of each of 0, 1, … in an array that holds them once each. */
export function inverseOf(order: Uint32Array): Uint32Array {
  const places = new Uint32Array(order.length);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}

/** The last position of an ascending array that holds at most `value`, or −1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Turns counts, stored from position 1, into the offset at which each group starts. */
export function accumulateInPlace(counts: Uint32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

/** The offset at which each key's items would start if they were sorted, and then their number. */
export function groupOffsets(keys: Uint32Array, keyCount: number): Uint32Array {
  const offsets = new Uint32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) offsets[keys[i] + 1]++;
  accumulateInPlace(offsets);
  return offsets;
}

/** Groups items by key, keeping the order in which keys and items came. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** At most `count` of the items, at even steps from the first. */
export function evenlySpread<T>(items: ArrayLike<T>, count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor((i * items.length) / length)]);
}

/** A list in runs, by default short enough for that many articles' texts to be held in memory. */
export function batchesOf<T>(items: readonly T[], length = 2048): T[][] {
  return range(Math.ceil(items.length / length)).map((batch) =>
    items.slice(batch * length, (batch + 1) * length),
  );
}
