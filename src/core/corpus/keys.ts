// A key hashes an article's content with its turn among identical records of the same file. Answers
// and notes name articles by key, and so outlive any renumbering.

/** The key of article `row` in an array of two lanes a key, as 16 hexadecimal digits. */
export function keyAt(keys: Int32Array, row: number): string {
  const hex = (lane: number): string => (lane >>> 0).toString(16).padStart(8, "0");
  return hex(keys[2 * row]) + hex(keys[2 * row + 1]);
}

/** Null if the text is no key. */
export function lanesOf(key: string): [low: number, high: number] | null {
  if (!/^[0-9a-f]{16}$/.test(key)) return null;
  return [Number.parseInt(key.slice(0, 8), 16) | 0, Number.parseInt(key.slice(8), 16) | 0];
}
