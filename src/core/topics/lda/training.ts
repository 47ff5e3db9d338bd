import { range } from "../../math/arrays";
import { seededRandom } from "../../math/random";
import { rowCount, sliceRows } from "../../math/sparse";
import type { Bags } from "../bags";
import { latentGroups } from "../grouping/fit";
import { raritiesOf, tfIdfVectors } from "../grouping/vectors";
import { type LdaModel, modelOf } from "./model";
import { GibbsSampler, type Priors } from "./sampler";

/** One pass over the first `articles` articles. The model is the mean of those `kept`, or else the last. */
export type Sweep = Priors & { articles: number; kept: boolean };

/** The priors are those of the resulting model. Each sweep has its own. */
export type Training = Priors & {
  topicCount: number;
  /** A first topic for each of the leading articles. The others' tokens start with a draw. */
  start?: Int32Array;
  sweeps: Sweep[];
  seed: number;
};

/** Told after each sweep. `modelSoFar` costs a pass over every word and topic. */
export type SweepListener = (done: number, modelSoFar: () => LdaModel) => void;

export function trainLda(
  bags: Bags,
  wordCount: number,
  { topicCount, alpha, beta, start, sweeps, seed }: Training,
  onSweep?: SweepListener,
): LdaModel {
  const sampler = new GibbsSampler(bags, wordCount, topicCount, seededRandom(seed));
  if (start) sampler.start(start);
  const sums = new Float32Array(wordCount * topicCount);
  let keptCount = 0;
  const modelSoFar = (): LdaModel => {
    if (keptCount > 0) return modelOf(sums, topicCount, alpha, beta * keptCount);
    const counts = new Float32Array(sums.length);
    sampler.addCountsTo(counts);
    return modelOf(counts, topicCount, alpha, beta);
  };
  const work = sweeps.reduce((total, { articles }) => total + articles, 0);
  let done = 0;
  for (const sweep of sweeps) {
    sampler.sweep(sweep, sweep.articles);
    if (sweep.kept) {
      sampler.addCountsTo(sums);
      keptCount++;
    }
    onSweep?.((done += sweep.articles) / Math.max(work, 1), modelSoFar);
  }
  return modelSoFar();
}

/** Ogura's settings: α = β = 0.5, and the state after 200 sweeps. */
export function paperTraining(bags: Bags, topicCount: number, seed: number): Training {
  const sweeps = range(200).map(() => ({
    articles: rowCount(bags),
    alpha: 0.5,
    beta: 0.5,
    kept: false,
  }));
  return { topicCount, alpha: 0.5, beta: 0.5, sweeps, seed };
}

/** MALLET's default priors. */
const ALPHA_SUM = 5;
const BETA = 0.01;

/** Under these larger priors tokens change topic more freely. They ease from `first` to `last`. */
const LOOSE = { first: { alpha: 0.3, beta: 0.06 }, last: { alpha: 0.08, beta: 0.04 } };

const FIRST_ARTICLES = 4000;
const GROWING_SWEEPS = 44;
const EASING_SWEEPS = 8;

/**
 * Reaches a good model in few sweeps. The topics start as groups found by LSA, which spares the long
 * wait for structure to emerge from noise. They take shape on a sample that grows to all the rows, so
 * the rows must come in a random order. The last sweeps are averaged, which removes sampling noise.
 */
export function quickTraining(
  bags: Bags,
  wordCount: number,
  topicCount: number,
  seed: number,
): Training {
  const all = rowCount(bags);
  const first = Math.min(all, FIRST_ARTICLES);
  const sample = sliceRows(bags, 0, first);
  const vectors = tfIdfVectors(sample, raritiesOf(sample, wordCount));
  const start = latentGroups(vectors, wordCount, topicCount, seededRandom(seed));

  const alpha = ALPHA_SUM / topicCount;
  const sweep = (articles: number, eased: number, kept: boolean): Sweep => ({
    articles: Math.round(articles),
    alpha: Math.max(alpha, between(LOOSE.first.alpha, LOOSE.last.alpha, eased)),
    beta: between(LOOSE.first.beta, LOOSE.last.beta, eased),
    kept,
  });
  // With more topics each count is smaller, and noisier.
  const keptSweeps = Math.round(6 + topicCount / 6);
  const sweeps = [
    ...range(GROWING_SWEEPS).map((i) =>
      sweep(between(first, all, (i / GROWING_SWEEPS) ** 2), 0, false),
    ),
    ...range(EASING_SWEEPS).map((i) => sweep(all, i / EASING_SWEEPS, false)),
    ...range(keptSweeps).map(() => sweep(all, 1, true)),
  ];
  return { topicCount, alpha, beta: BETA, start, sweeps, seed };
}

/** Geometric interpolation. */
function between(from: number, to: number, share: number): number {
  return from * (to / from) ** share;
}
