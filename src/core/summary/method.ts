import type { Budget } from "./budget";
import type { Sentence } from "./group";
import type { Problem } from "./nsga2";
import type { Point } from "./pareto";

/** What the reader asks for. Sentences are named by their text, so a ban covers every copy. */
export type Wishes = { budget: Budget; pinned: readonly string[]; banned: readonly string[] };

/** A way of summarising, posed as a problem with one bit for each candidate. */
export type Search = Problem & {
  /** In date order. */
  candidates: Sentence[];
  /** The objectives as readers see them, where the search has changed a sign to minimise. */
  shown(objectives: Point): Point;
  /** Which member of a front to show first. */
  choose(front: readonly Point[]): number;
};

/** The positions of the pinned sentences among the candidates, in the order they were pinned. */
export function findPins(candidates: readonly Sentence[], pinned: readonly string[]): number[] {
  return [...new Set(pinned)]
    .map((pin) => candidates.findIndex(({ text }) => text === pin))
    .filter((candidate) => candidate >= 0);
}
