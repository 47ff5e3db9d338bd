import type { CorpusIndex } from "../../index/corpusIndex";
import { type SparseMatrix, rowCount } from "../../math/sparse";
import { type Bags, type WordList, documentFrequencies } from "../bags";

/** The weight of an article's key vector, which favours its title and lead, beside its whole text. */
const KEY_WEIGHT = 1.2;
/** Below 1, since rare words tell events apart and commoner ones tell subjects apart. */
const RARITY_POWER = 0.75;

const DAMPED = Float32Array.from({ length: 256 }, (_, count) => 1 + Math.log(count));

/** Smoothed idf, for each word. */
export function raritiesOf(bags: Bags, { terms }: WordList): Float32Array {
  return Float32Array.from(
    documentFrequencies(bags, terms.length),
    (frequency) => (1 + Math.log((rowCount(bags) + 1) / (frequency + 1))) ** RARITY_POWER,
  );
}

/** Unit vectors: the unit (1 + ln count) × rarity vector of each article, plus its key vector. */
export function vectorsOf(
  { keyVectors: { byArticle: keys } }: CorpusIndex,
  articles: readonly number[],
  { offsets, columns, values: counts }: Bags,
  { terms, wordOfTerm }: WordList,
  rarities: Float32Array,
): SparseMatrix {
  const values = new Float32Array(counts.length);
  const boosts = new Float32Array(terms.length);
  for (const [row, article] of articles.entries()) {
    const start = offsets[row];
    const end = offsets[row + 1];
    for (let at = start; at < end; at++) {
      values[at] = DAMPED[Math.min(counts[at], DAMPED.length - 1)] * rarities[columns[at]];
    }
    normalise(values, start, end);
    for (let at = keys.offsets[article]; at < keys.offsets[article + 1]; at++) {
      const word = wordOfTerm[keys.columns[at]];
      if (word >= 0) boosts[word] = KEY_WEIGHT * keys.values[at];
    }
    for (let at = start; at < end; at++) {
      values[at] += boosts[columns[at]];
      boosts[columns[at]] = 0;
    }
    normalise(values, start, end);
  }
  return { offsets, columns, values };
}

/** Multiplies each column by its weight, and makes the rows unit vectors again. */
export function reweigh(vectors: SparseMatrix, weights: Float32Array): SparseMatrix {
  const { offsets, columns } = vectors;
  const values = new Float32Array(vectors.values.length);
  for (let at = 0; at < values.length; at++) values[at] = vectors.values[at] * weights[columns[at]];
  for (let row = 0; row < rowCount(vectors); row++)
    normalise(values, offsets[row], offsets[row + 1]);
  return { offsets, columns, values };
}

/** Scales a stretch to length 1, unless it is all zeros. */
export function normalise(values: Float32Array, start: number, end: number): void {
  let squares = 0;
  for (let at = start; at < end; at++) squares += values[at] * values[at];
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let at = start; at < end; at++) values[at] *= scale;
}
