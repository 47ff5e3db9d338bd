import { sum } from "../../math/arrays";
import { type SparseMatrix, type SparseVector, rowCount, rowOf } from "../../math/sparse";
import type { Bags } from "../bags";

export type LdaModel = {
  topicCount: number;
  alpha: number;
  /** P(word w | topic k), at w · K + k. */
  probabilities: Float32Array;
};

const MOST_ROUNDS = 16;
/** Inference ends when a round moves less than this share of an article's tokens. */
const SETTLED = 0.01;
/** A topic with less than this much of an even share of an article is not weighed again for it. */
const NEGLIGIBLE = 0.1;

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
  const total = sum(values);
  let moved = Infinity;
  for (let round = 0; round < MOST_ROUNDS && moved > SETTLED * total; round++) {
    pulls.fill(0);
    // Two words at a time: their sums do not wait on each other, and they share each load.
    for (let at = 0; at < columns.length; at += 2) {
      const hasSecond = at + 1 < columns.length;
      const first = Math.imul(columns[at], topicCount);
      const second = hasSecond ? Math.imul(columns[at + 1], topicCount) : first;
      let firstSum = 0;
      let secondSum = 0;
      for (let i = 0; i < liveCount; i++) {
        firstSum += weights[i] * probabilities[first + live[i]];
        secondSum += weights[i] * probabilities[second + live[i]];
      }
      const firstScale = values[at] / firstSum;
      const secondScale = hasSecond ? values[at + 1] / secondSum : 0;
      for (let i = 0; i < liveCount; i++) {
        pulls[i] +=
          firstScale * probabilities[first + live[i]] +
          secondScale * probabilities[second + live[i]];
      }
    }
    const weighed = liveCount;
    liveCount = 0;
    moved = 0;
    for (let i = 0; i < weighed; i++) {
      const explained = weights[i] * pulls[i];
      const isLive = explained >= (NEGLIGIBLE * total) / topicCount;
      moved += Math.abs(explained - tokens[live[i]]) / 2;
      tokens[live[i]] = isLive ? explained : 0;
      if (!isLive) continue;
      weights[liveCount] = explained + alpha;
      live[liveCount++] = live[i];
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
