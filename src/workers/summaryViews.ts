import type { ArticleDetails } from "../core/corpus/article";
import { type Budget, cutToBudget, lengthOf } from "../core/summary/budget";
import type { Member, Shortfall, Summaries } from "../core/summary/summarize";
import { webAddress } from "../formats/write/links";
import type { KeptSentence } from "../storage/savedStories";

/** The article that a sentence comes from. */
export type Source = {
  key: string;
  title: string;
  date: string | null;
  outlet: string;
  url: string | null;
};

/** A headline has no place in the body, so it starts and ends at 0. */
export type SentenceView = KeptSentence &
  Source & {
    inTitle: boolean;
    /** How much of the text lies within the budget: all of it, save in the paper's method. */
    within: number;
  };

export type MemberView = {
  sentences: SentenceView[];
  objectives: readonly number[];
  length: number;
};

export type FrontView = { members: MemberView[]; chosen: number; shortfall: Shortfall | null };

/** An article with no named outlet is credited to its site. */
export function sourceOf(
  key: string,
  title: string,
  { date, source, url }: ArticleDetails,
): Source {
  const address = webAddress(url);
  const site = address === null ? "" : new URL(address).hostname.replace(/^www\./, "");
  return { key, title, date, outlet: source || site, url: address };
}

export function viewFront(
  { front, ...rest }: Summaries,
  sources: Source[],
  budget: Budget,
): FrontView {
  return { ...rest, members: front.map((member) => viewMember(member, sources, budget)) };
}

function viewMember(
  { sentences, text, objectives }: Member,
  sources: Source[],
  budget: Budget,
): MemberView {
  const cut = cutToBudget(text, budget).length;
  let end = 0;
  const views = sentences.map(({ report, ...sentence }) => {
    const start = text.indexOf(sentence.text, end);
    end = start + sentence.text.length;
    const within = Math.max(0, Math.min(cut, end) - start);
    return {
      ...sources[report],
      ...sentence,
      ...(sentence.inTitle && { start: 0, end: 0 }),
      within,
    };
  });
  return { sentences: views, objectives, length: lengthOf(text, budget.unit) };
}
