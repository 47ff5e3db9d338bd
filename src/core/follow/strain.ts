import type { Step } from "./growth";

/** A step has a strain of 1 when its bond falls to this share of the story's mean so far. */
const BREAKING_SHARE = 0.29;
/** That mean starts from one imagined step with this bond, against which the first is judged. */
const USUAL_BOND = 0.34;

/**
 * Among hundreds of reports that are all alike, neighbours are shared by chance only, and bonds fall
 * though the story goes on. So strain eases while similarity keeps over this share of its own mean.
 */
const STEADY_SHARE = 0.75;
const STEADY_POWER = 3;

/**
 * Below a faint similarity strain rises steeply, however loose the story. The bar is higher in a
 * small corpus, which cannot tell common words from rare ones so well.
 */
const FAINT_SIMILARITY = 0.07;
const FAINT_POWER = 2.5;
const SMALL_CORPUS_EXTRA = 0.025;
const SMALL_CORPUS = 500;

/** How hard each step is to take. A story ends at about its first strain over 1. */
export function strainsOf(steps: readonly Step[], corpusSize: number): number[] {
  const faint = FAINT_SIMILARITY + SMALL_CORPUS_EXTRA / (1 + corpusSize / SMALL_CORPUS);
  let bonds = USUAL_BOND;
  let similarities = 0;
  return steps.map(({ bond, similarity }, taken) => {
    const fall = (BREAKING_SHARE * bonds) / (taken + 1) / bond;
    const slump = taken === 0 ? 1 : Math.min(1, (STEADY_SHARE * similarities) / taken / similarity);
    const faintness = Math.max(1, faint / similarity);
    bonds += bond;
    similarities += similarity;
    return fall * slump ** STEADY_POWER * faintness ** FAINT_POWER;
  });
}
