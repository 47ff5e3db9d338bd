import type { CorpusIndex } from "../../index/corpusIndex";
import { type SparseMatrix, rowCount } from "../../math/sparse";
import { type Bags, type WordList, documentFrequencies } from "../bags";

/** The weight of an article's key vector, which favours its title and lead, beside its whole text. */
const KEY_WEIGHT = 0.55;
/** Key vectors know rarity in the corpus. Rarity among the articles being grouped counts too. */
const KEY_RARITY_POWER = 0.7;
/** Below 1, since rare words tell events apart and commoner ones tell subjects apart. */
const RARITY_POWER = 0.75;

const DAMPED = Float32Array.from({ length: 256 }, (_, count) => 1 + Math.log(count));

/** Smoothed idf, for each word. */
export function raritiesOf(bags: Bags, wordCount: number): Float32Array {
  return Float32Array.from(
    documentFrequencies(bags, wordCount),
    (frequency) => (1 + Math.log((rowCount(bags) + 1) / (frequency + 1))) ** RARITY_POWER,
  );
}

/** Unit vectors of (1 + ln count) × rarity. */
export function tfIdfVectors(bags: Bags, rarities: Float32Array): SparseMatrix {
  const { offsets, columns, values: counts } = bags;
  const values = new Float32Array(counts.length);
  for (let at = 0; at < values.length; at++) {
    values[at] = DAMPED[Math.min(counts[at] | 0, DAMPED.length - 1)] * rarities[columns[at]];
  }
  return unitRows({ offsets, columns, values });
}

/** Unit vectors: each article's tf-idf vector plus its key vector. */
export function vectorsOf(
  { keyVectors: { byArticle: keys } }: CorpusIndex,
  articles: readonly number[],
  bags: Bags,
  { terms, wordOfTerm }: WordList,
  rarities: Float32Array,
): SparseMatrix {
  const vectors = tfIdfVectors(bags, rarities);
  const { offsets, columns, values } = vectors;
  const keyWeights = rarities.map((rarity) => KEY_WEIGHT * rarity ** KEY_RARITY_POWER);
  const boosts = new Float32Array(terms.length);
  for (const [row, article] of articles.entries()) {
    for (let at = keys.offsets[article]; at < keys.offsets[article + 1]; at++) {
      const word = wordOfTerm[keys.columns[at]];
      if (word >= 0) boosts[word] = keyWeights[word] * keys.values[at];
    }
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      values[at] += boosts[columns[at]];
      boosts[columns[at]] = 0;
    }
  }
  return unitRows(vectors);
}

/** Multiplies each column by its weight, and makes the rows unit vectors again. */
export function reweigh(vectors: SparseMatrix, weights: Float32Array): SparseMatrix {
  const { offsets, columns } = vectors;
  const values = new Float32Array(vectors.values.length);
  for (let at = 0; at < values.length; at++) values[at] = vectors.values[at] * weights[columns[at]];
  return unitRows({ offsets, columns, values });
}

/** Scales each row to length 1, in place, unless it is all zeros. */
export function unitRows(matrix: SparseMatrix): SparseMatrix {
  const { offsets, values } = matrix;
  for (let row = 0; row < offsets.length - 1; row++) {
    const end = offsets[row + 1];
    let squares = 0;
    for (let at = offsets[row]; at < end; at++) squares += values[at] * values[at];
    const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
    for (let at = offsets[row]; at < end; at++) values[at] *= scale;
  }
  return matrix;
}
