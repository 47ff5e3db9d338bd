import { range, sum } from "../math/arrays";
import { topOf } from "../math/top";
import { capacityOf, costOf } from "./budget";
import { quotableSentences } from "./candidates";
import { type Concepts, conceptsOf } from "./concepts";
import { Coverage } from "./coverage";
import { divergenceMeter, wordProbabilities } from "./divergence";
import type { Group, Sentence } from "./group";
import { type Search, type Wishes, findPins } from "./method";
import { type Rules, greedySeeds, repair } from "./packing";

/** Only the densest sentences are searched, so a large group costs little more than reading it. */
const MOST_CANDIDATES = 400;
const GREEDY_SEEDS = 12;
/** Two sentences repeat each other if they share this much of the shorter one's content words. */
const REPEATING = 0.5;

/**
 * The default method, over sentences that can stand alone. It never passes its budget.
 *
 *   coverage    the share that a summary holds of the worth of all concepts (maximised)
 *   leads       Σ (length / budget) / (1 + position): 1 for a budget full of leads (maximised)
 *   divergence  Jensen-Shannon, of the summary's words from the articles' (minimised)
 */
export function bestSearch(group: Group, wishes: Wishes): Search {
  const concepts = conceptsOf(group);
  const pool = poolOf(group, concepts, wishes);
  const candidates = pool.map((sentence) => group.sentences[sentence]);
  const coverage = new Coverage(concepts, pool);
  const rules = rulesOf(candidates, group, wishes);
  const totalWorth = sum(concepts.worth) || 1;
  const leads = candidates.map(
    ({ position }, i) => rules.costs[i] / rules.capacity / (1 + position),
  );
  const divergenceOf = divergenceMeter(wordProbabilities(group), candidates);
  return {
    candidates,
    bits: candidates.length,
    seeds: greedySeeds(coverage, rules, GREEDY_SEEDS),
    repair: (genome, random) => repair(genome, rules, random),
    objectivesOf: (genome) => [
      -coverage.reset(genome) / totalWorth,
      -genome.reduce((total, i) => total + leads[i], 0),
      divergenceOf(genome),
    ],
    shown: ([lessCoverage, lessLeads, divergence]) => [-lessCoverage, -lessLeads, divergence],
    choose: (front) => front.reduce((best, point, i) => (point[0] < front[best][0] ? i : best), 0),
  };
}

/** The numbers, ascending, of the sentences to search among. Each fits the budget. */
function poolOf(group: Group, concepts: Concepts, { budget, pinned, banned }: Wishes): number[] {
  const { sentences } = group;
  const costs = sentences.map(({ text }) => costOf(text, budget.unit));
  const bans = new Set(banned);
  const allowed = (i: number): boolean =>
    costs[i] <= capacityOf(budget) && !bans.has(sentences[i].text);
  const quotable = quotableSentences(group, allowed);
  const coverage = new Coverage(concepts, quotable);
  const densities = quotable.map((sentence, i) => coverage.gainOf(i) / costs[sentence]);
  const densest = topOf(range(quotable.length), densities, MOST_CANDIDATES);
  const pins = findPins(sentences, pinned).filter(allowed);
  return [...new Set([...pins, ...Array.from(densest, (i) => quotable[i])])].sort((a, b) => a - b);
}

function rulesOf(candidates: Sentence[], { terms }: Group, { budget, pinned }: Wishes): Rules {
  const costs = candidates.map(({ text }) => costOf(text, budget.unit));
  const capacity = capacityOf(budget);
  const pins: number[] = [];
  for (const pin of findPins(candidates, pinned)) {
    if (sum([...pins, pin].map((i) => costs[i])) <= capacity) pins.push(pin);
  }
  const wordSets = candidates.map(({ contentWords }) => [...new Set(contentWords)]);
  const markedBy = new Int32Array(terms.length).fill(-1);
  const clashes = (a: number, b: number): boolean => {
    for (const word of wordSets[a]) markedBy[word] = a;
    let shared = 0;
    for (const word of wordSets[b]) if (markedBy[word] === a) shared++;
    return shared >= REPEATING * Math.min(wordSets[a].length, wordSets[b].length);
  };
  const known = new Int8Array(candidates.length ** 2);
  const clash = (a: number, b: number): boolean =>
    (known[a * candidates.length + b] ||= clashes(a, b) ? 1 : -1) > 0;
  return { costs, capacity, pins, clash };
}
