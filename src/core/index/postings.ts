import { lastAtMost } from "../math/arrays";

const COUNT_BITS = 5;
/** This count stands for itself or any higher one; the true value is in `largeCounts`. */
export const LARGE_COUNT = (1 << COUNT_BITS) - 1;

/** The raw term counts of one chunk, term by term, at two bytes an (article, term) pair. */
export type Postings = {
  /** The chunk's term t owns the entries from offsets[t] up to offsets[t + 1]. Rows ascend. */
  offsets: Uint32Array;
  /** A row in the high bits and its count in the low ones. */
  entries: Uint16Array;
  /** Ascending positions in `entries`, and their counts. */
  largeEntries: Uint32Array;
  largeCounts: Uint32Array;
  /** Each article's number of words, stop words left out. */
  lengths: Uint32Array;
};

export function packEntry(row: number, count: number): number {
  return (row << COUNT_BITS) | Math.min(count, LARGE_COUNT);
}

export function rowIn(entry: number): number {
  return entry >>> COUNT_BITS;
}

export function countAt(postings: Postings, position: number): number {
  const count = postings.entries[position] & LARGE_COUNT;
  if (count < LARGE_COUNT) return count;
  return postings.largeCounts[lastAtMost(postings.largeEntries, position)];
}
