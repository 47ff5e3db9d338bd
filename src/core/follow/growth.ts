import { Verdict } from "./belief";
import type { Pool } from "./pool";

/** A step has a strain of 1 when its bond falls to this share of the story's mean so far. */
const BREAKING_SHARE = 0.29;
/** The mean starts as if the story had taken so many steps at this bond. */
const USUAL_BOND = 0.3;
const USUAL_STEPS = 2;
/** Below this mean similarity to the members strain rises steeply, however loose the story. */
const FAINT_SIMILARITY = 0.07;
const FAINT_POWER = 2.5;
/** The nth member weighs n to this power, which holds the story to its seed. */
const DECAY = -0.3;
/** A yes guides the growth from the start: fully, if it is at least this similar to the seed. */
const GUIDING_SIMILARITY = 0.2;
/** Anything with a weaker bond is not even a near miss. */
const LEAST_BOND = 0.003;

/** Places of the pool, in the order in which they would join, and the strain of taking each. */
export type Growth = { order: number[]; strains: number[] };

/**
 * Grows a story from place 0, always by the article with the highest mean bond to the members. It
 * runs on past any likely end. An article turned down keeps its turn, so that it tells where the
 * story stops, but attracts nothing, and repels whatever is closer to it than to the story.
 */
export function grow(pool: Pool, bonds: Float32Array, verdicts: Int8Array): Growth {
  const { similarities } = pool;
  const size = pool.articles.length;
  const bondSums = new Float64Array(size);
  const similaritySums = new Float64Array(size);
  const weights = new Float64Array(size);
  const repulsions = new Float32Array(size);
  let totalWeight = 0;
  const attract = (place: number, weight: number): void => {
    weights[place] += weight;
    totalWeight += weight;
    for (let other = 0, at = place * size; other < size; other++, at++) {
      bondSums[other] += weight * bonds[at];
      similaritySums[other] += weight * similarities[at];
    }
  };
  attract(0, 1);
  for (let place = 1; place < size; place++) {
    if (verdicts[place] === Verdict.yes) {
      attract(place, Math.min(1, similarities[place] / GUIDING_SIMILARITY));
    } else if (verdicts[place] === Verdict.no) {
      for (let other = 1; other < size; other++) {
        if (verdicts[other] === Verdict.yes) continue;
        repulsions[other] = Math.max(repulsions[other], bonds[place * size + other]);
      }
    }
  }
  const growth: Growth = { order: [], strains: [] };
  const taken = new Uint8Array(size);
  let takenBonds = USUAL_BOND * USUAL_STEPS;
  for (let step = 0; step + 1 < size; step++) {
    let next = 0;
    let best = LEAST_BOND;
    for (let place = 1; place < size; place++) {
      if (taken[place]) continue;
      let bond = bondSums[place] / (totalWeight - weights[place]);
      if (repulsions[place] > bond) bond *= bond / repulsions[place];
      if (bond <= best) continue;
      best = bond;
      next = place;
    }
    if (next === 0) break;
    const fall = (BREAKING_SHARE * takenBonds) / (step + USUAL_STEPS) / best;
    const faintness = (FAINT_SIMILARITY * (totalWeight - weights[next])) / similaritySums[next];
    growth.order.push(next);
    growth.strains.push(fall * Math.max(1, faintness) ** FAINT_POWER);
    taken[next] = 1;
    takenBonds += best;
    if (verdicts[next] !== Verdict.no) attract(next, (step + 2) ** DECAY);
  }
  return growth;
}
