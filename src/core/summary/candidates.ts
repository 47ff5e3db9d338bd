import { range, sum } from "../math/arrays";
import { topOf } from "../math/top";
import { capacityOf, costOf } from "./budget";
import { Standing, standingOf } from "./faults";
import type { Group, Sentence } from "./group";
import { type Wishes, findPins } from "./method";
import { withStrangers } from "./surnames";
import { outdatedTolls } from "./tolls";

/** The search sees enough of the best sentences to fill the budget this many times. */
const POOL_BUDGETS = 25;
const MOST_CANDIDATES = 500;
/** Headlines stand in for sentences where fewer than this share of the articles have a lead that fits. */
const FEWEST_LEADS = 0.25;
/** Leaning sentences join the sound ones where those alone could not fill the budget. */
const FEWEST_BUDGETS = 1;

/**
 * The numbers, ascending, of the sentences that the default method searches among: the pins, and
 * the quotable sentences that say most for their length. Each fits the budget. So a large group
 * costs little more than reading it, and no summary is padded out with asides.
 */
export function candidatesOf(
  group: Group,
  worth: Float64Array,
  { budget, pinned, banned }: Wishes,
): number[] {
  const { sentences } = group;
  const shares = sentences.map(({ text }) => costOf(text, budget.unit) / capacityOf(budget));
  const bans = new Set(banned);
  const allowed = (i: number): boolean => shares[i] <= 1 && !bans.has(sentences[i].text);
  const quotable = quotableSentences(group, allowed, (i) => shares[i]);
  const merits = new Float64Array(sentences.length);
  for (const i of quotable) merits[i] = meritOf(sentences[i], worth);
  const pool = new Set(findPins(sentences, pinned).filter(allowed));
  let budgets = 0;
  for (const i of topOf(quotable, merits, MOST_CANDIDATES)) {
    if (budgets >= POOL_BUDGETS) break;
    pool.add(i);
    budgets += shares[i];
  }
  return [...pool].sort((a, b) => a - b);
}

/** Worth for each word, marked down a little for being short, and for being deep in an article. */
function meritOf({ contentWords, words, position }: Sentence, worth: Float64Array): number {
  const total = sum(Array.from(new Set(contentWords), (word) => worth[word]));
  return total / (words.length + 10) / (1 + position) ** 0.2;
}

/**
 * Of the allowed sentences, those that read well in a summary. Where they are too few, the next
 * best join them, so the result is empty only if nothing is allowed.
 * @param shareOfBudget How much of the budget each sentence would take.
 */
function quotableSentences(
  { sentences, reports }: Group,
  allowed: (sentence: number) => boolean,
  shareOfBudget: (sentence: number) => number,
): number[] {
  const usable = range(sentences.length).filter(
    (i) => sentences[i].contentWords.length > 0 && allowed(i),
  );
  const leads = usable.filter((i) => sentences[i].position === 0 && !sentences[i].inTitle);
  const headlinesServe = leads.length < FEWEST_LEADS * reports.length;
  const outdated = outdatedTolls(sentences);
  const strangers = withStrangers(sentences);
  const [sound, leaning, unfit, headlines]: number[][] = [[], [], [], []];
  for (const i of usable) {
    const sentence = sentences[i];
    if (sentence.isRepeat) continue;
    if (outdated.has(sentence)) unfit.push(i);
    else if (sentence.inTitle) (headlinesServe ? sound : headlines).push(i);
    else {
      const atBest = strangers.has(sentence) ? Standing.leaning : Standing.sound;
      [sound, leaning, unfit][Math.max(atBest, standingOf(sentence))].push(i);
    }
  }
  const whole = sum(sound.map(shareOfBudget)) >= FEWEST_BUDGETS ? sound : [...sound, ...leaning];
  return [whole, headlines, unfit].find((tier) => tier.length > 0) ?? [];
}
