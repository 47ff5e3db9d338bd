import { groupOffsets } from "../math/arrays";
import { type SparseMatrix, rowCount } from "../math/sparse";

/** This leaves 21 bits for the article, which is more than a corpus may hold. */
const WEIGHT_BITS = 11;
const WEIGHT_STEPS = (1 << WEIGHT_BITS) - 1;

/**
 * Key words by term, at four bytes each. Weights are good to one part in 4,000 of a unit vector,
 * which is enough to find the articles that are then compared exactly.
 */
export type KeyPostings = { offsets: Uint32Array; entries: Uint32Array };

export function keyPostingsOf(words: SparseMatrix, termCount: number): KeyPostings {
  const { columns, values } = words;
  const offsets = groupOffsets(columns, termCount);
  const next = offsets.slice(0, -1);
  const entries = new Uint32Array(columns.length);
  for (let article = 0; article < rowCount(words); article++) {
    for (let at = words.offsets[article], end = words.offsets[article + 1]; at < end; at++) {
      const steps = Math.max(1, (values[at] * WEIGHT_STEPS + 0.5) | 0);
      entries[next[columns[at]]++] = (article << WEIGHT_BITS) | steps;
    }
  }
  return { offsets, entries };
}

export function articleIn(entry: number): number {
  return entry >>> WEIGHT_BITS;
}

/** Never 0. */
export function weightIn(entry: number): number {
  return (entry & WEIGHT_STEPS) * (1 / WEIGHT_STEPS);
}
