import type { CorpusIndex } from "../../index/corpusIndex";
import { plainVectors } from "../../index/plainVectors";
import { type SparseMatrix, rowCount, unitRows } from "../../math/sparse";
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
  index: CorpusIndex,
  articles: readonly number[],
  bags: Bags,
  { terms, wordOfTerm }: WordList,
  rarities: Float32Array,
): SparseMatrix {
  const keys = plainVectors(index);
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
