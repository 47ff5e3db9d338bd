import type { Corpus } from "../corpus/corpus";
import type { Scope } from "./bags";
import { bestGroups } from "./grouping/bestGroups";
import { paperGroups } from "./paper/pipeline";
import type { Themes } from "./themes";

export const GROUPING_METHODS = ["best", "pagerank", "tfidf", "whole"] as const;

export type GroupingMethod = (typeof GROUPING_METHODS)[number];

export const MOST_GROUPS = 100;

export type GroupingSettings = Scope & {
  /** `best` by default. The others are Ogura's method and its two baselines. */
  method?: GroupingMethod;
  /** From 1 to `MOST_GROUPS`; proposed by default. Articles that are too few or alike give fewer. */
  groupCount?: number;
};

/** Puts each article in one group, by its words alone. */
export async function groupArticles(
  corpus: Corpus,
  settings: GroupingSettings = {},
): Promise<Themes> {
  const { method = "best", groupCount } = settings;
  if (groupCount !== undefined && !(groupCount >= 1 && groupCount <= MOST_GROUPS)) {
    throw new RangeError(`The number of groups must be from 1 to ${MOST_GROUPS}.`);
  }
  return method === "best"
    ? bestGroups(corpus.index, groupCount, settings)
    : paperGroups(corpus, method, groupCount, settings);
}
