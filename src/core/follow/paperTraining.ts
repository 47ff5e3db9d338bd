import { identity, mean } from "../math/arrays";
import { seededRandom, shuffle } from "../math/random";
import type { Ranking } from "./paperRanking";
import type { PaperSettings } from "./paperSettings";
import type { NarrowRows, Weights } from "./paperSpace";
import { trainSvm } from "./svm";

/** What is known before any similarity is measured. */
export type Given = {
  /** The start article, and those that the user accepted. */
  yes: readonly number[];
  no: readonly number[];
  /** Whether the start is pasted text, which is one more positive but no article. */
  pasted: boolean;
};

export type TrainingSet = { positives: number[]; negatives: number[] };

export type SvmMethod = "paper" | "random";

/** An article that shares no word with the start is never chosen as a positive. */
export function chooseTrainingSet(
  ranking: Ranking,
  { yes, no, pasted }: Given,
  method: SvmMethod,
  settings: PaperSettings,
): TrainingSet {
  const { similarities } = ranking;
  const known = new Set([...yes, ...no]);
  const most = Math.max(0, settings.mostPositives - 1);
  const likely = firstFree(ranking.first(most + known.size), known, most);
  const positives = yes.concat(
    likely.filter(
      (article, i) =>
        similarities[article] > 0 &&
        (similarities[article] >= settings.positiveThreshold || i < settings.fewestPositives - 1),
    ),
  );
  const count = Math.round(settings.negativesPerPositive * (positives.length + Number(pasted)));
  const taken = new Set([...positives, ...no]);
  const tooNear = method === "paper" ? ranking.above(settings.negativeThreshold).length : 0;
  const candidates =
    method === "paper"
      ? ranking.first(tooNear + taken.size + count).subarray(tooNear)
      : shuffle(identity(similarities.length), seededRandom(settings.seed));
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

/** An SVM over some terms. Any other has a weight of 0. */
export type Model = Weights & { bias: number };

/** Trains as SVM-light does by default, with C = 1 / (mean |x|)². */
export function trainLikeSvmLight(
  { matrix, terms }: NarrowRows,
  rows: readonly TrainingRow[],
  into?: Float64Array,
): Model {
  const cost = 1 / (mean(rows.map(({ square }) => Math.sqrt(square))) ** 2 || 1);
  const examples = rows.map(({ row, positive }) => ({ row, positive, cost }));
  const { weights, bias } = trainSvm(matrix, terms.length, examples, { into });
  return { terms, weights, bias };
}

/** False after training with no negatives, or no words. The positives then stand as the story. */
export function hasBoundary({ weights }: Model): boolean {
  return weights.some((weight) => weight !== 0);
}
