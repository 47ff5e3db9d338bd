import { mean } from "../math/arrays";
import { seededRandom, shuffle } from "../math/random";
import type { SparseMatrix } from "../math/sparse";
import type { Ranking } from "./paperRanking";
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

/** What is known before any similarity is measured. */
export type Given = {
  /** The seed article, and those that the user accepted. */
  yes: readonly number[];
  no: readonly number[];
  /** Whether the seed is pasted text, which is one more positive but no article. */
  pasted: boolean;
};

export type TrainingSet = { positives: number[]; negatives: number[] };

export type SvmMethod = "paper" | "random";

/** An article that shares no word with the seed is never chosen as a positive. */
export function chooseTrainingSet(
  ranking: Ranking,
  { yes, no, pasted }: Given,
  method: SvmMethod,
  settings: PaperSettings,
): TrainingSet {
  const { order } = ranking;
  const known = new Set([...yes, ...no]);
  const likely = firstFree(order.subarray(0, ranking.above(0)), known, settings.mostPositives - 1);
  const positives = yes.concat(
    likely.filter(
      (article, i) =>
        ranking.similarities[article] >= settings.positiveThreshold ||
        i < settings.fewestPositives - 1,
    ),
  );
  const count = Math.round(settings.negativesPerPositive * (positives.length + Number(pasted)));
  const candidates =
    method === "paper"
      ? order.subarray(ranking.above(settings.negativeThreshold))
      : shuffle(Uint32Array.from(order.keys()), seededRandom(settings.seed));
  const taken = new Set([...positives, ...no]);
  return { positives, negatives: no.concat(firstFree(candidates, taken, count)) };
}

function firstFree(articles: Uint32Array, taken: ReadonlySet<number>, count: number): number[] {
  const free: number[] = [];
  for (let i = 0; i < articles.length && free.length < count; i++) {
    if (!taken.has(articles[i])) free.push(articles[i]);
  }
  return free;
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

/** False after training with no negatives, or no words. The positives then stand as the story. */
export function hasBoundary({ weights }: Svm): boolean {
  return weights.some((weight) => weight !== 0);
}
