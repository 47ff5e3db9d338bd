import { HIGH_SEED, LOW_SEED, mixHigh, mixLowWide } from "../math/hash";

// The byte-level steps of splitting text. No processor can predict where a word ends, so they work
// on several bytes at once rather than branch on each.

/** These functions read up to this many bytes past a text's end. They must be there, and be zero. */
export const PADDING = 36;

const HIGH_BITS = 0x80808080 | 0;

/**
 * Writes where each run starts and ends, and returns how many such edges there are. Runs are parted
 * by spaces and common punctuation, so most are one word.
 */
export function findRuns(text: DataView, length: number, edges: Int32Array): number {
  let count = 0;
  let wasInRun = 0;
  for (let start = 0; start <= length; start += 32) {
    let inRun = 0;
    for (let i = 0; i < 32; i += 4) {
      if (hasByte(text.getInt32(start + i, true), 0xe2)) blankPunctuation(text, start + i);
      inRun |= runBits(text.getInt32(start + i, true)) << i;
    }
    let changes = inRun ^ ((inRun << 1) | wasInRun);
    wasInRun = inRun >>> 31;
    while (changes !== 0) {
      const lowest = changes & ((0 - changes) | 0);
      edges[count++] = start + 31 - Math.clz32(lowest);
      changes ^= lowest;
    }
  }
  return count;
}

function hasByte(bytes: number, byte: number): boolean {
  const differences = bytes ^ Math.imul(byte, 0x01010101);
  // Only a zero byte turns its high bit on when one is taken from it.
  return ((differences - 0x01010101) & ~differences & HIGH_BITS) !== 0;
}

/** Zeroes any of U+2000 to U+203F that starts in four bytes: curly quotes and dashes are everywhere. */
function blankPunctuation(text: DataView, start: number): void {
  for (let at = start; at < start + 4; at++) {
    if (text.getUint16(at) !== 0xe280) continue;
    text.setUint16(at, 0);
    text.setUint8(at + 2, 0);
  }
}

/** One bit for each of four bytes: set for a letter, a digit or anything past ASCII. */
function runBits(bytes: number): number {
  const ascii = bytes & 0x7f7f7f7f;
  const lower = ascii | 0x20202020;
  // Adding 0x80 − n to a byte sets its high bit exactly if the byte is at least n.
  const letters = (lower + 0x1f1f1f1f) & ~(lower + 0x05050505);
  const digits = (ascii + 0x50505050) & ~(ascii + 0x46464646);
  return Math.imul((letters | digits | bytes) & HIGH_BITS, 0x00204081) >>> 28;
}

/** A run is hashed twelve bytes at a time. For each length, the masks of its three groups of four. */
const BLOCK = 12;
const MASKS = Int32Array.from({ length: 4 * (BLOCK + 1) }, (_, i) => {
  const bytes = Math.max(0, Math.min(4, (i >> 2) - 4 * (i & 3)));
  return 2 ** (8 * bytes) - 1;
});

/** For each pair of edges, writes the two lanes of the hash of the bytes between them. */
export function hashRuns(
  text: DataView,
  edges: Int32Array,
  count: number,
  hashes: Int32Array,
): void {
  const masks = MASKS;
  for (let edge = 0; edge < count; edge += 2) {
    const end = edges[edge + 1];
    let low = LOW_SEED;
    let high = HIGH_SEED;
    let at = edges[edge];
    do {
      const row = Math.min(end - at, BLOCK) << 2;
      const first = text.getInt32(at, true) & masks[row];
      const second = text.getInt32(at + 4, true) & masks[row + 1];
      const third = text.getInt32(at + 8, true) & masks[row + 2];
      low = mixLowWide(mixLowWide(mixLowWide(low, first), second), third);
      high = mixHigh(mixHigh(mixHigh(high, first), second), third);
      at += BLOCK;
    } while (at < end);
    hashes[edge] = low;
    hashes[edge + 1] = high;
  }
}
