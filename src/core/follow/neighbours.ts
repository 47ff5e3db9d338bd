import { UNDATED } from "../corpus/days";
import type { CorpusIndex } from "../index/corpusIndex";
import { type SparseVector, rowOf } from "../math/sparse";
import { topOf } from "../math/top";

/** Some articles and their similarities to another, nearest first. */
export type Neighbours = { articles: Uint32Array; similarities: Float32Array };

/** What a cosine is multiplied by: 1 on the same day, falling towards a half. */
export function timeFactor(day: number, otherDay: number): number {
  if (day === UNDATED || otherDay === UNDATED) return 0.75;
  return 0.5 + 0.5 / (1 + Math.abs(day - otherDay) / 30);
}

/** The cosine of two articles' key vectors, times their `timeFactor`. */
export function similarity({ keyVectors, days }: CorpusIndex, a: number, b: number): number {
  const { offsets, columns, values } = keyVectors.byArticle;
  let cosine = 0;
  for (let i = offsets[a], j = offsets[b]; i < offsets[a + 1] && j < offsets[b + 1];) {
    if (columns[i] < columns[j]) i++;
    else if (columns[i] > columns[j]) j++;
    else cosine += values[i++] * values[j++];
  }
  return cosine * timeFactor(days[a], days[b]);
}

/** Finds nearest articles by `similarity`. Keep one for many searches: it reuses its buffers. */
export class NeighbourFinder {
  private readonly index: CorpusIndex;
  private readonly scores: Float32Array;
  private readonly touched: Uint32Array;

  constructor(index: CorpusIndex) {
    this.index = index;
    this.scores = new Float32Array(index.size);
    this.touched = new Uint32Array(index.size + 1);
  }

  /** The article's `limit` nearest, itself included, of those more similar than `floor`. */
  nearArticle(article: number, limit: number, floor = 0): Neighbours {
    const { keyVectors, days } = this.index;
    return this.nearVector(rowOf(keyVectors.byArticle, article), days[article], limit, floor);
  }

  /** The same for any vector of positive weights. Costs the postings of its terms. */
  nearVector(vector: SparseVector, day: number, limit: number, floor = 0): Neighbours {
    const { scores, touched } = this;
    const { days, keyVectors } = this.index;
    const { offsets, columns, values } = keyVectors.byTerm;
    let count = 0;
    for (let i = 0; i < vector.columns.length; i++) {
      const term = vector.columns[i];
      const weight = vector.values[i];
      for (let at = offsets[term], end = offsets[term + 1]; at < end; at++) {
        const article = columns[at];
        touched[count] = article;
        count += Number(scores[article] === 0);
        scores[article] += weight * values[at];
      }
    }
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const article = touched[i];
      scores[article] *= timeFactor(day, days[article]);
      if (scores[article] > floor) touched[kept++] = article;
      else scores[article] = 0;
    }
    const articles = topOf(touched.subarray(0, kept), scores, limit);
    const similarities = new Float32Array(articles.length);
    for (let i = 0; i < articles.length; i++) similarities[i] = scores[articles[i]];
    for (let i = 0; i < kept; i++) scores[touched[i]] = 0;
    return { articles, similarities };
  }
}
