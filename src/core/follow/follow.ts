import type { CorpusIndex } from "../index/corpusIndex";
import { followAdaptively } from "./adaptive";
import { followByPaper } from "./paper";
import { PAPER_DEFAULTS, type PaperSettings } from "./paperSettings";
import type { Answer, Method, Seed, Story } from "./story";

export type Query = {
  seed: Seed;
  /** `adaptive` by default. */
  method?: Method;
  /** For `adaptive`: from −1 (narrower) to 1 (wider), 0 by default. Wider never gives fewer. */
  width?: number;
  /** For the other methods. */
  paper?: PaperSettings;
  answers?: readonly Answer[];
};

/** Every report of the seed's event. */
export function follow(index: CorpusIndex, query: Query): Story {
  const { seed, method = "adaptive", width = 0, paper = PAPER_DEFAULTS } = query;
  if (!(width >= -1 && width <= 1)) {
    throw new RangeError(`The width must be from -1 to 1, not ${width}`);
  }
  const answers = standingAnswers(seed, query.answers ?? []);
  for (const { article } of "article" in seed ? [seed, ...answers] : answers) {
    if (!(Number.isInteger(article) && article >= 0 && article < index.size)) {
      throw new RangeError(`No article ${article}`);
    }
  }
  return method === "adaptive"
    ? followAdaptively(index, seed, width, answers)
    : followByPaper(index, seed, method, paper, answers);
}

/** The latest answer on each article, in article order. The seed belongs whatever is said. */
function standingAnswers(seed: Seed, answers: readonly Answer[]): Answer[] {
  const latest = new Map(answers.map((answer) => [answer.article, answer]));
  if ("article" in seed) latest.delete(seed.article);
  return [...latest.values()].sort((a, b) => a.article - b.article);
}
