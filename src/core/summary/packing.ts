import { range, sum } from "../math/arrays";
import { type Random, randomBelow, shuffle } from "../math/random";
import type { Coverage } from "./coverage";
import type { Genome } from "./nsga2";

/** What a summary of the default method must keep to. */
export type Rules = {
  costs: readonly number[];
  capacity: number;
  /** In every summary. They fit the capacity together. */
  pins: readonly number[];
  /** Whether two candidates may not share a summary. True of a candidate and itself. */
  clash(a: number, b: number): boolean;
};

/** How many random sentences a repair tries in the room that is left. */
const TRIES = 12;

/** The pins, then as much of the genome as the rules allow, then random sentences that fit. */
export function repair(genome: Genome, rules: Rules, random: Random): Genome {
  const { costs, pins } = rules;
  const chosen = [...pins];
  let room = roomLeftBy(pins, rules);
  const offer = (candidate: number): void => {
    if (costs[candidate] > room || clashesWithAny(candidate, chosen, rules)) return;
    chosen.push(candidate);
    room -= costs[candidate];
  };
  shuffle([...genome], random).forEach(offer);
  for (let misses = 0; misses < TRIES;) {
    const before = room;
    offer(randomBelow(random, costs.length));
    if (room === before) misses++;
  }
  return chosen;
}

/** Summaries of high coverage, each grown from a different one of the best sentences. */
export function greedySeeds(coverage: Coverage, rules: Rules, count: number): Genome[] {
  const { costs, pins } = rules;
  const room = roomLeftBy(pins, rules);
  coverage.reset(pins);
  const gains = costs.map((_, candidate) => coverage.gainOf(candidate));
  const ranked = range(costs.length)
    .filter((candidate) => costs[candidate] <= room && !clashesWithAny(candidate, pins, rules))
    .sort((a, b) => gains[b] / costs[b] - gains[a] / costs[a]);

  /** Adds the most gain for its length, while anything fits. Returns the coverage. */
  const fill = (chosen: number[], barred = -1): number => {
    let value = coverage.reset(chosen);
    for (let left = roomLeftBy(chosen, rules); ;) {
      let densest = -1;
      let density = 0;
      for (const candidate of ranked) {
        // Gains only fall as a summary grows, so none further down the ranking can do better.
        if (gains[candidate] / costs[candidate] <= density) break;
        if (costs[candidate] > left || candidate === barred) continue;
        const own = coverage.gainOf(candidate) / costs[candidate];
        if (own <= density || clashesWithAny(candidate, chosen, rules)) continue;
        densest = candidate;
        density = own;
      }
      if (densest < 0) return value;
      chosen.push(densest);
      value += coverage.add(densest);
      left -= costs[densest];
    }
  };

  return ranked.slice(0, count).map((first) => {
    let best = [...pins, first];
    let bestValue = fill(best);
    for (let i = pins.length; i < best.length; i++) {
      const trial = best.toSpliced(i, 1);
      const value = fill(trial, best[i]);
      if (value <= bestValue) continue;
      [best, bestValue] = [trial, value];
      i = pins.length - 1;
    }
    return best;
  });
}

function roomLeftBy(chosen: Genome, { costs, capacity }: Rules): number {
  return capacity - sum(chosen.map((candidate) => costs[candidate]));
}

function clashesWithAny(candidate: number, chosen: Genome, rules: Rules): boolean {
  for (const other of chosen) if (rules.clash(other, candidate)) return true;
  return false;
}
