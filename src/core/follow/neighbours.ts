import { UNDATED } from "../corpus/days";
import type { CorpusIndex } from "../index/corpusIndex";
import { articleIn, weightIn } from "../index/keyPostings";
import type { SparseVector } from "../math/sparse";
import { topOf } from "../math/top";

/** Some articles and their similarities to another, nearest first. */
export type Neighbours = { articles: Uint32Array; similarities: Float32Array };

/** A power law, so that days count near an event and only months count far from it. */
const FADING = Float32Array.from({ length: 4096 }, (_, days) => (1 + days / 3) ** -0.2);
const UNDATED_FACTOR = 0.6;

/** What a cosine is multiplied by: 1 on the same day, 0.62 after a month, 0.38 after a year. */
export function timeFactor(day: number, otherDay: number): number {
  if (day === UNDATED || otherDay === UNDATED) return UNDATED_FACTOR;
  return FADING[Math.min(Math.abs(day - otherDay), FADING.length - 1)];
}

/** Finds articles by key words and day. Keep one for many searches: it reuses its buffers. */
export class NeighbourFinder {
  private readonly index: CorpusIndex;
  private readonly scores: Float32Array;
  private readonly touched: Uint32Array;

  constructor(index: CorpusIndex) {
    this.index = index;
    this.scores = new Float32Array(index.size);
    this.touched = new Uint32Array(index.size + 1);
  }

  /**
   * The `limit` nearest to a vector of positive weights, of those more similar than `floor`. Only
   * the first of each group of copies is found. Costs the postings of the vector's terms.
   */
  nearest(vector: SparseVector, day: number, limit: number, floor = 0): Neighbours {
    const { scores, touched } = this;
    const { copyOf, days, keyVectors } = this.index;
    const { offsets, entries } = keyVectors.byTerm;
    let count = 0;
    for (let i = 0; i < vector.columns.length; i++) {
      const term = vector.columns[i];
      const weight = vector.values[i];
      for (let at = offsets[term], end = offsets[term + 1]; at < end; at++) {
        const article = articleIn(entries[at]);
        touched[count] = article;
        count += Number(scores[article] === 0);
        scores[article] += weight * weightIn(entries[at]);
      }
    }
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const article = touched[i];
      scores[article] *= timeFactor(day, days[article]);
      if (scores[article] > floor && copyOf[article] === article) touched[kept++] = article;
      else scores[article] = 0;
    }
    const articles = topOf(touched.subarray(0, kept), scores, limit);
    const similarities = new Float32Array(articles.length);
    for (let i = 0; i < articles.length; i++) similarities[i] = scores[articles[i]];
    for (let i = 0; i < kept; i++) scores[touched[i]] = 0;
    return { articles, similarities };
  }
}
