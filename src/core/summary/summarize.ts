import { bestSearch } from "./bestMethod";
import { type Budget, DUC_BUDGET, lengthOf } from "./budget";
import { type Group, type Quotation, type Report, joinSentences, readGroup } from "./group";
import type { Search, Wishes } from "./method";
import { DEFAULT_EVOLUTION, type Evolution, type Individual, evolve } from "./nsga2";
import { paperSearch } from "./paperMethod";

export const SUMMARY_METHODS = ["best", "paper"] as const;
export type SummaryMethod = (typeof SUMMARY_METHODS)[number];

/** What each of a member's `objectives` is. More coverage and leads are better; less of the rest. */
export const OBJECTIVES = {
  best: ["coverage", "leads", "divergence"],
  paper: ["rarity", "depth", "divergence"],
} as const;
export type Objective = (typeof OBJECTIVES)[SummaryMethod][number];

export type SummarySettings = Wishes & Evolution & { method: SummaryMethod };

export const DEFAULT_SUMMARY_SETTINGS: SummarySettings = {
  ...DEFAULT_EVOLUTION,
  method: "best",
  budget: DUC_BUDGET,
  pinned: [],
  banned: [],
};

export type Member = {
  /** Verbatim, in date order. */
  sentences: Quotation[];
  text: string;
  objectives: readonly number[];
};

/** Why there is no summary. `shortest` is the least budget that would give one. */
export type Shortfall =
  { reason: "noText" } | { reason: "allBanned" } | { reason: "tooShort"; shortest: number };

export type Summaries = {
  /** The Pareto front, best in the first objective first. Empty only with a `shortfall`. */
  front: Member[];
  /** The position in the front of the summary to show. */
  chosen: number;
  shortfall: Shortfall | null;
};

/**
 * Summarises a group of articles. The same reports and settings always give the same front.
 * @param onGeneration Called from generation 0 on; `soFar` gives the front at that time.
 */
export function summarize(
  reports: readonly Report[],
  changes: Partial<SummarySettings> = {},
  onGeneration?: (generation: number, soFar: () => Summaries) => void,
): Summaries {
  const settings = { ...DEFAULT_SUMMARY_SETTINGS, ...changes };
  const isBest = settings.method === "best";
  const group = readGroup(reports, isBest);
  const search = (isBest ? bestSearch : paperSearch)(group, settings);
  if (search.bits === 0) {
    return {
      front: [],
      chosen: 0,
      shortfall: shortfallOf(group, settings.budget, settings.banned),
    };
  }
  let front: Individual[] = [];
  let generation = 0;
  const soFar = (): Summaries => summariesOf(front, search);
  for (front of evolve(search, settings)) onGeneration?.(generation++, soFar);
  return soFar();
}

function summariesOf(individuals: Individual[], search: Search): Summaries {
  const sorted = individuals.toSorted((a, b) => a.objectives[0] - b.objectives[0]);
  const front = sorted.map(({ genome, objectives }) => {
    const sentences = genome.map((candidate) => {
      const { report, inTitle, start, end, text } = search.candidates[candidate];
      return { report, inTitle, start, end, text };
    });
    return { sentences, text: joinSentences(sentences), objectives: search.shown(objectives) };
  });
  const chosen = search.choose(sorted.map(({ objectives }) => objectives));
  return { front, chosen, shortfall: null };
}

function shortfallOf({ sentences }: Group, budget: Budget, banned: readonly string[]): Shortfall {
  const usable = sentences.filter(({ contentWords }) => contentWords.length > 0);
  if (usable.length === 0) return { reason: "noText" };
  const shortest = usable
    .filter(({ text }) => !banned.includes(text))
    .reduce((least, { text }) => Math.min(least, lengthOf(text, budget.unit)), Infinity);
  return shortest === Infinity ? { reason: "allBanned" } : { reason: "tooShort", shortest };
}
