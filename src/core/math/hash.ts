// Words and records are told apart by a 64-bit hash, kept as two 32-bit lanes because JavaScript
// has no fast 64-bit integer. Among a million items, the chance of any clash is about 3 in 10^8.
// Stored article keys depend on these functions: changing them needs a migration.

export const LOW_SEED = 0x011c9dc5;
export const HIGH_SEED = 0x2545f491;

/** FNV-1a. */
export function mixLow(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

/** For values of four bytes, whose high bits would otherwise never reach the low ones. */
export function mixLowWide(hash: number, value: number): number {
  return mixLow(hash ^ (hash >>> 15), value);
}

/** The rotation carries high bits back down, which the low lane never does. */
export function mixHigh(hash: number, value: number): number {
  return Math.imul(((hash << 13) | (hash >>> 19)) ^ value, 0x9e3779b1 | 0);
}

export type Hash = readonly [low: number, high: number];

export function hashText(text: string): Hash {
  let low = LOW_SEED;
  let high = HIGH_SEED;
  for (let i = 0; i < text.length; i++) {
    low = mixLow(low, text.charCodeAt(i));
    high = mixHigh(high, text.charCodeAt(i));
  }
  return [low, high];
}

/** Continues `seed` over some bytes and their length, four bytes at a time. */
export function hashBytes(bytes: Uint8Array, seed: Hash = [LOW_SEED, HIGH_SEED]): Hash {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = bytes.length;
  let low = mixLow(seed[0], length);
  let high = mixHigh(seed[1], length);
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    const word = view.getInt32(i, true);
    low = mixLowWide(low, word);
    high = mixHigh(high, word);
  }
  for (; i < length; i++) {
    low = mixLow(low, bytes[i]);
    high = mixHigh(high, bytes[i]);
  }
  return [low, high];
}
