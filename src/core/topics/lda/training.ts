import { range } from "../../math/arrays";
import { seededRandom } from "../../math/random";
import { rowCount } from "../../math/sparse";
import type { Bags } from "../bags";
import { type LdaModel, modelOf } from "./model";
import { GibbsSampler } from "./sampler";

/** One pass over the first `articles` articles. The model is the mean of the `kept` passes. */
export type Sweep = { articles: number; beta: number; kept: boolean };

export type Training = { topicCount: number; alpha: number; sweeps: Sweep[]; seed: number };

/** Told after each sweep. `modelSoFar` costs a pass over every word and topic. */
export type SweepListener = (done: number, modelSoFar: () => LdaModel) => void;

export function trainLda(
  bags: Bags,
  wordCount: number,
  { topicCount, alpha, sweeps, seed }: Training,
  onSweep?: SweepListener,
): LdaModel {
  const sampler = new GibbsSampler(bags, wordCount, topicCount, alpha, seededRandom(seed));
  const { beta } = sweeps[sweeps.length - 1];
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
    sampler.sweep(sweep.beta, sweep.articles);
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
  const sweeps = range(200).map(() => ({ articles: rowCount(bags), beta: 0.5, kept: false }));
  return { topicCount, alpha: 0.5, sweeps, seed };
}

/** MALLET's default priors. */
const ALPHA_SUM = 5;
const BETA = 0.01;

export function quickTraining(bags: Bags, topicCount: number, seed: number): Training {
  const articles = rowCount(bags);
  const sweeps = range(60).map((i) => ({ articles, beta: BETA, kept: i >= 50 }));
  return { topicCount, alpha: ALPHA_SUM / topicCount, sweeps, seed };
}
