import { accumulateInPlace, sum } from "../math/arrays";
import { type SparseMatrix, rowCount } from "../math/sparse";
import { moveBestFirst } from "../math/top";
import type { ArticleCounts } from "./counter";
import { dampedEmphasis } from "./emphasis";
import type { KeyPostings } from "./keyPostings";
import { rowIn } from "./postings";

export const KEY_WORDS = 48;

export type KeyVectors = {
  /** Each article's heaviest words as a unit vector. Its columns ascend. */
  words: SparseMatrix;
  /** `words` by term. */
  byTerm: KeyPostings;
  /** What is needed to weigh a text from outside the corpus. */
  termWeights: Float32Array;
};

/** Unit vectors, and the length that each had. A word weighs its damped emphasis × term weight. */
export function keyWordsOf(
  chunks: ArticleCounts[],
  chunkTerms: Uint32Array[],
  termWeights: Float32Array,
): { words: SparseMatrix; lengths: Float32Array } {
  const size = sum(chunks.map(({ postings }) => postings.lengths.length));
  const offsets = new Uint32Array(size + 1);
  const columns = new Uint32Array(size * KEY_WORDS);
  const values = new Float32Array(size * KEY_WORDS);
  const lengths = new Float32Array(size);
  const weights = new Float32Array(termWeights.length);
  let article = 0;
  let entries = 0;
  for (const [i, counts] of chunks.entries()) {
    const rows = contenders(counts, chunkTerms[i], termWeights);
    for (let row = 0; row < rowCount(rows); row++) {
      const start = rows.offsets[row];
      const terms = rows.columns.subarray(start, rows.offsets[row + 1]);
      for (let k = 0; k < terms.length; k++) weights[terms[k]] = rows.values[start + k];
      moveBestFirst(terms, terms.length, weights, KEY_WORDS);
      const kept = terms.subarray(0, KEY_WORDS).sort();
      let squares = 0;
      for (let k = 0; k < kept.length; k++) squares += weights[kept[k]] * weights[kept[k]];
      lengths[article] = Math.sqrt(squares);
      for (let k = 0; k < kept.length; k++) {
        columns[entries] = kept[k];
        values[entries++] = weights[kept[k]] / lengths[article];
      }
      offsets[++article] = entries;
    }
  }
  const words = {
    offsets,
    columns: columns.subarray(0, entries),
    values: values.subarray(0, entries),
  };
  return { words, lengths };
}

const LEVELS = 64;

/**
 * The words of each article that may be among its heaviest, and few others. A first pass counts
 * words by whole weight, which spares the second from moving most of the chunk's postings.
 */
function contenders(
  { postings, emphasis }: ArticleCounts,
  terms: Uint32Array,
  termWeights: Float32Array,
): SparseMatrix {
  const { offsets, entries } = postings;
  const size = postings.lengths.length;
  const histogram = new Uint32Array(LEVELS * size);
  for (let local = 0; local < terms.length; local++) {
    const termWeight = termWeights[terms[local]];
    if (termWeight === 0) continue;
    for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) {
      const level = (dampedEmphasis(emphasis[at]) * termWeight) | 0;
      histogram[Math.min(level, LEVELS - 1) * size + rowIn(entries[at])]++;
    }
  }
  const starts = new Uint32Array(size + 1);
  const floors = new Uint8Array(size).fill(LEVELS);
  for (let row = 0; row < size; row++) {
    while (floors[row] > 0 && starts[row + 1] < KEY_WORDS) {
      starts[row + 1] += histogram[--floors[row] * size + row];
    }
  }
  accumulateInPlace(starts);
  const next = starts.slice();
  const columns = new Uint32Array(starts[size]);
  const values = new Float32Array(columns.length);
  for (let local = 0; local < terms.length; local++) {
    const termWeight = termWeights[terms[local]];
    if (termWeight === 0) continue;
    for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) {
      const row = rowIn(entries[at]);
      const weight = dampedEmphasis(emphasis[at]) * termWeight;
      if (weight < floors[row]) continue;
      columns[next[row]] = terms[local];
      values[next[row]++] = weight;
    }
  }
  return { offsets: starts, columns, values };
}
