/** The default, and then Ogura's method and its two baselines, by what picks the sentences. */
export const GROUPING_METHODS = ["best", "pagerank", "tfidf", "whole"] as const;

export type GroupingMethod = (typeof GROUPING_METHODS)[number];

export const MOST_GROUPS = 100;
