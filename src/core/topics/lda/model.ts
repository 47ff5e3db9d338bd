import { type SparseMatrix, type SparseVector, rowCount, rowOf } from "../../math/sparse";
import type { Bags } from "../bags";

export type LdaModel = {
  topicCount: number;
  alpha: number;
  /** P(word w | topic k), at w · K + k. */
  probabilities: Float32Array;
};

const INFERENCE_ROUNDS = 16;
/** A topic that explains less than this much of one token is not weighed again for that article. */
const NEGLIGIBLE_TOKENS = 0.1;

/** Smooths counts n_wk, laid out as `probabilities` is, into (n_wk + β) / (n_k + Vβ). */
export function modelOf(
  counts: Float32Array,
  topicCount: number,
  alpha: number,
  beta: number,
): LdaModel {
  const totals = new Float64Array(topicCount);
  const probabilities = new Float32Array(counts.length);
  for (let start = 0; start < counts.length; start += topicCount) {
    for (let k = 0; k < topicCount; k++) totals[k] += counts[start + k] + beta;
  }
  for (let start = 0; start < counts.length; start += topicCount) {
    for (let k = 0; k < topicCount; k++) {
      probabilities[start + k] = (counts[start + k] + beta) / totals[k];
    }
  }
  return { topicCount, alpha, probabilities };
}

/**
 * How many of an article's tokens each topic explains, by fixed-point iteration with the topics held
 * still. Nothing is drawn, so equal articles get equal answers.
 */
export function topicTokens(
  { topicCount, alpha, probabilities }: LdaModel,
  { columns, values }: SparseVector,
): Float64Array {
  const tokens = new Float64Array(topicCount);
  const live = new Int32Array(topicCount).map((_, topic) => topic);
  const weights = new Float64Array(topicCount).fill(1);
  const pulls = new Float64Array(topicCount);
  let liveCount = topicCount;
  for (let round = 0; round < INFERENCE_ROUNDS; round++) {
    pulls.fill(0);
    for (let at = 0; at < columns.length; at++) {
      const start = columns[at] * topicCount;
      let likelihood = 0;
      for (let i = 0; i < liveCount; i++) likelihood += weights[i] * probabilities[start + live[i]];
      const scale = values[at] / likelihood;
      for (let i = 0; i < liveCount; i++) pulls[i] += scale * probabilities[start + live[i]];
    }
    // In a text of a few words every topic explains little, so the bar is never above the mean.
    let total = 0;
    for (let i = 0; i < liveCount; i++) total += tokens[live[i]] = weights[i] * pulls[i];
    const bar = Math.min(NEGLIGIBLE_TOKENS, total / (2 * topicCount));
    const weighed = liveCount;
    liveCount = 0;
    for (let i = 0; i < weighed; i++) {
      if (tokens[live[i]] < bar) {
        tokens[live[i]] = 0;
      } else {
        weights[liveCount] = tokens[live[i]] + alpha;
        live[liveCount++] = live[i];
      }
    }
  }
  return tokens;
}

/** θ: the article's distribution over topics, smoothed by α. */
export function topicMixture(model: LdaModel, bag: SparseVector): Float64Array {
  const smoothed = topicTokens(model, bag).map((tokens) => tokens + model.alpha);
  const total = smoothed.reduce((a, b) => a + b);
  return smoothed.map((tokens) => tokens / total);
}

/**
 * Held-out perplexity by document completion: every other token of an article gives its mixture,
 * and the rest are scored under it. Lower is better. NaN if there is nothing to score.
 */
export function perplexity(model: LdaModel, heldOut: Bags): number {
  const { topicCount, probabilities } = model;
  const seen = everyOtherToken(heldOut);
  let logLikelihood = 0;
  let scored = 0;
  for (let row = 0; row < rowCount(heldOut); row++) {
    const mixture = topicMixture(model, rowOf(seen, row));
    for (let at = heldOut.offsets[row]; at < heldOut.offsets[row + 1]; at++) {
      const start = heldOut.columns[at] * topicCount;
      const unseen = heldOut.values[at] - seen.values[at];
      let likelihood = 0;
      for (let k = 0; k < topicCount; k++) likelihood += mixture[k] * probabilities[start + k];
      logLikelihood += unseen * Math.log(likelihood);
      scored += unseen;
    }
  }
  return Math.exp(-logLikelihood / scored);
}

function everyOtherToken(bags: Bags): SparseMatrix {
  let tokens = 0;
  const values = bags.values.map((count) => {
    tokens += count;
    return Math.ceil(tokens / 2) - Math.ceil((tokens - count) / 2);
  });
  return { ...bags, values };
}
