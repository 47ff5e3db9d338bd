import { type SparseMatrix, reweigh } from "../math/sparse";
import type { CorpusIndex } from "./corpusIndex";
import { plainFactors } from "./termWeights";

const known = new WeakMap<CorpusIndex, SparseMatrix>();

/**
 * Each article's key words weighed without prominence, which is better for dividing a whole corpus.
 * Only long jobs need them, so they are worked out at first use rather than stored.
 */
export function plainVectors(index: CorpusIndex): SparseMatrix {
  let vectors = known.get(index);
  if (!vectors) {
    const { words, termWeights } = index.keyVectors;
    vectors = reweigh(words, plainFactors(termWeights, index.vocabulary, index.size));
    known.set(index, vectors);
  }
  return vectors;
}
