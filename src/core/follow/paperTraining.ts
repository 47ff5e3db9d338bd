import { mean } from "../math/arrays";
import { seededRandom, shuffle } from "../math/random";
import type { SparseMatrix } from "../math/sparse";
import { topOf } from "../math/top";
import type { Measure } from "./paperSpace";
import { type Svm, trainSvm } from "./svm";

export type PaperSettings = {
  measure: Measure;
  /** From 0 to 1. Articles at least this similar to the seed are positives. */
  positiveThreshold: number;
  /** Bounds on the number of positives, the seed included. Where they cross, the upper one holds. */
  mostPositives: number;
  fewestPositives: number;
  /** From 0 to 1. Negatives are the most similar articles that are at most this similar. */
  negativeThreshold: number;
  negativesPerPositive: number;
  /** For the `random` baseline's negatives. */
  seed: number;
};

/** The values that Hojo and Suzuki chose. */
export const PAPER_DEFAULTS: PaperSettings = {
  measure: "dice",
  positiveThreshold: 0.3,
  mostPositives: 15,
  fewestPositives: 5,
  negativeThreshold: 0.1,
  negativesPerPositive: 5,
  seed: 1,
};

/** Articles that pass a test, ascending. */
export function articlesWhere(size: number, test: (article: number) => boolean): Uint32Array {
  const articles = new Uint32Array(size);
  let count = 0;
  for (let article = 0; article < size; article++) if (test(article)) articles[count++] = article;
  return articles.subarray(0, count);
}

/** The positives besides the seed, nearest first. One that shares no word with it is never taken. */
export function choosePositives(
  similarities: Float32Array,
  taken: ReadonlySet<number>,
  { positiveThreshold, mostPositives, fewestPositives }: PaperSettings,
): number[] {
  const related = articlesWhere(similarities.length, (article) => similarities[article] > 0);
  return [...topOf(related, similarities, mostPositives + taken.size)]
    .filter((article) => !taken.has(article))
    .slice(0, mostPositives - 1)
    .filter((article, i) => similarities[article] >= positiveThreshold || i < fewestPositives - 1);
}

/** Nearest first, so fewer are the start of more. */
export function chooseNegatives(
  similarities: Float32Array,
  taken: ReadonlySet<number>,
  threshold: number,
  count: number,
): number[] {
  const far = articlesWhere(similarities.length, (article) => similarities[article] <= threshold);
  return [...topOf(far, similarities, count + taken.size)]
    .filter((article) => !taken.has(article))
    .slice(0, count);
}

export function drawNegatives(
  size: number,
  taken: ReadonlySet<number>,
  seed: number,
  count: number,
): number[] {
  const others = articlesWhere(size, (article) => !taken.has(article));
  return [...shuffle(others, seededRandom(seed)).subarray(0, count)];
}

export type TrainingRow = { row: number; positive: boolean; square: number };

/** Trains as SVM-light does by default, with C = 1 / (mean |x|)². */
export function trainLikeSvmLight(
  matrix: SparseMatrix,
  termCount: number,
  rows: readonly TrainingRow[],
  into?: Float64Array,
): Svm {
  const cost = 1 / (mean(rows.map(({ square }) => Math.sqrt(square))) ** 2 || 1);
  const examples = rows.map(({ row, positive }) => ({ row, positive, cost }));
  return trainSvm(matrix, termCount, examples, { into });
}
