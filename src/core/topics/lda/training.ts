import { range } from "../../math/arrays";
import { seededRandom } from "../../math/random";
import { rowCount } from "../../math/sparse";
import { type Bags, sliceRows } from "../bags";
import { latentGroups } from "../grouping/fit";
import { raritiesOf, tfIdfVectors } from "../grouping/vectors";
import { type LdaModel, modelOf } from "./model";
import { GibbsSampler } from "./sampler";

/** One pass over the first `articles` articles. The model is the mean of the `kept` passes. */
export type Sweep = { articles: number; beta: number; kept: boolean };

export type Training = {
  topicCount: number;
  alpha: number;
  /** The β of the resulting model. Sweeps may use a larger one, under which tokens move more freely. */
  beta: number;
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
  const sampler = new GibbsSampler(bags, wordCount, topicCount, alpha, seededRandom(seed));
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
  return { topicCount, alpha: 0.5, beta: 0.5, sweeps, seed };
}

/** MALLET's default priors. */
const ALPHA_SUM = 5;
const BETA = 0.01;

/** The first sweeps cover this many articles at most. */
const FIRST_ARTICLES = 4000;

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
  [growing, b0, cooling, b1, kept, F] = [30, 0.1, 10, 0.02, 8, FIRST_ARTICLES],
): Training {
  const all = rowCount(bags);
  const first = Math.min(all, F);
  const sample = sliceRows(bags, 0, first);
  const vectors = tfIdfVectors(sample, raritiesOf(sample, wordCount));
  const start = latentGroups(vectors, wordCount, topicCount, seededRandom(seed));
  const sweeps = [
    ...range(growing).map((i) => ({
      articles: Math.round(first * (all / first) ** ((i / growing) ** 2)),
      beta: b0,
      kept: false,
    })),
    ...range(cooling).map((i) => ({
      articles: all,
      beta: b0 * (b1 / b0) ** (i / cooling),
      kept: false,
    })),
    ...range(kept).map(() => ({ articles: all, beta: b1, kept: true })),
  ];
  return { topicCount, alpha: ALPHA_SUM / topicCount, beta: BETA, start, sweeps, seed };
}
