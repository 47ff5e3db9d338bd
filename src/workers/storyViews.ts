import { type Headline, columnsOf } from "../core/corpus/article";
import type { Corpus } from "../core/corpus/corpus";
import { UNDATED, byDay } from "../core/corpus/days";
import { follow } from "../core/follow/follow";
import type { Story } from "../core/follow/story";
import { printedForm } from "../core/index/vocabulary";
import { groupBy } from "../core/math/arrays";
import type { SavedStory } from "../storage/savedStories";
import { type Timeline, timelineOf } from "./timeline";

export type StoryQuery = Pick<SavedStory, "start" | "settings" | "answers">;

/** Days are included. `column` keeps the articles that have `value` there. */
export type StoryFilter = { from: number | null; to: number | null; column: string; value: string };

export type StoryRequest = StoryQuery & {
  filter: StoryFilter;
  /** How many cards to make. */
  limit: number;
  /** Split the timeline by outlet. */
  lanes: boolean;
  /** Also run the other method: the paper's beside the default, or the default beside any other. */
  compare: boolean;
  training: boolean;
  /** The members last seen, for a saved story. */
  seen: string[] | null;
  /** The articles that labels put in the story. */
  truth: string[] | null;
};

export type Tag = "first" | "start" | "new" | "onlyHere" | "falseHit";

export type Card = Headline & {
  score: number | null;
  reasons: string[];
  tags: Tag[];
  /** The first few of `copyCount`. */
  copies: Headline[];
  copyCount: number;
};

/** The first cards of a list, and how many articles the whole list has. */
export type Cards = { cards: Card[]; articles: number; hasMore: boolean };

/** How the story differs from another list of articles. */
export type Difference = { shared: number; added: number; missing: Cards };

export type StoryView = {
  start: Headline | null;
  /** Before the filter. */
  size: number;
  members: Cards;
  timeline: Timeline | null;
  nearMisses: Cards;
  ruledOut: Cards;
  question: Card | null;
  sinceSeen: Difference | null;
  otherMethod: Difference | null;
  truth: Difference | null;
  training: { positives: Cards; negatives: Cards } | null;
};

const REASONS_SHOWN = 6;
const COPIES_SHOWN = 50;

/** Answers on articles that the corpus no longer has are passed over. Null if the start is gone. */
export function findStory(
  { archive, index }: Corpus,
  { start, settings, answers }: StoryQuery,
): Story | null {
  const seed = "text" in start ? start : { article: archive.find(start.key) };
  if ("article" in seed && seed.article < 0) return null;
  const known = answers
    .map(({ key, belongs }) => ({ article: archive.find(key), belongs }))
    .filter(({ article }) => article >= 0);
  return follow(index, { seed, ...settings, answers: known });
}

export function membersOf(story: Story | null): number[] {
  return story?.members.map(({ article }) => article) ?? [];
}

export function reasonsOf({ index }: Corpus, story: Story, article: number): string[] {
  const terms = story.reasons(article).slice(0, REASONS_SHOWN);
  return terms.map((term) => printedForm(index.vocabulary, term));
}

export async function filtered(
  { archive }: Corpus,
  articles: number[],
  { from, to, column, value }: StoryFilter,
): Promise<number[]> {
  const last = to ?? (from === null ? UNDATED : UNDATED - 1);
  const inRange = articles.filter(
    (a) => archive.days[a] >= (from ?? -UNDATED) && archive.days[a] <= last,
  );
  if (column === "" || value === "") return inRange;
  const details = await archive.details(inRange);
  return inRange.filter((_, i) => columnsOf(details[i]).get(column) === value);
}

export async function viewStory(
  corpus: Corpus,
  story: Story,
  request: StoryRequest,
): Promise<StoryView> {
  const { archive, index } = corpus;
  const numbersOf = (keys: string[]): number[] =>
    keys.map((key) => archive.find(key)).filter((a) => a >= 0);
  const members = membersOf(story);
  const memberSet = new Set(members);
  const start = "key" in request.start ? archive.find(request.start.key) : -1;
  const ruledOut = numbersOf(
    request.answers.filter(({ belongs }) => !belongs).map(({ key }) => key),
  );
  const method = request.settings.method === "adaptive" ? "paper" : "adaptive";
  const others = {
    new: request.seen && new Set(numbersOf(request.seen)),
    onlyHere: request.compare
      ? new Set(
          membersOf(findStory(corpus, { ...request, settings: { ...request.settings, method } })),
        )
      : null,
    falseHit: request.truth && new Set(numbersOf(request.truth)),
  };

  const scores = new Map(
    [...story.members, ...story.nearMisses].map(({ article, score }) => [article, score]),
  );
  const tagsOf = (article: number): Tag[] => {
    const tags: Tag[] = [];
    if (article === members[0] && members.length > 1 && index.days[article] !== UNDATED)
      tags.push("first");
    if (article === start) tags.push("start");
    for (const tag of ["new", "onlyHere", "falseHit"] as const) {
      if (memberSet.has(article) && others[tag]?.has(article) === false) tags.push(tag);
    }
    return tags;
  };
  const cardOf = (group: number[]): Card => ({
    ...archive.headline(group[0]),
    score: scores.get(group[0]) ?? null,
    reasons: scores.has(group[0]) ? reasonsOf(corpus, story, group[0]) : [],
    tags: [...new Set(group.flatMap(tagsOf))],
    copies: group.slice(1, COPIES_SHOWN + 1).map((copy) => archive.headline(copy)),
    copyCount: group.length - 1,
  });
  const foldCopies = (articles: number[]): number[][] => [
    ...groupBy(articles, (a) => index.copyOf[a]).values(),
  ];
  const cardsOf = (groups: number[][]): Cards => ({
    cards: groups.slice(0, request.limit).map(cardOf),
    articles: groups.flat().length,
    hasMore: groups.length > request.limit,
  });
  const listOf = (articles: number[]): Cards => cardsOf(foldCopies(articles));
  const differenceFrom = (other: Set<number> | null, excused: number[] = []): Difference | null => {
    if (!other) return null;
    const shared = members.filter((article) => other.has(article)).length;
    const missing = [...other].filter(
      (article) => !memberSet.has(article) && !excused.includes(article),
    );
    return {
      shared,
      added: members.length - shared,
      missing: listOf(missing.sort(byDay(index.days))),
    };
  };

  const shown = foldCopies(await filtered(corpus, members, request.filter));
  const nearMisses = story.nearMisses
    .map(({ article }) => article)
    .filter((a) => !ruledOut.includes(a));
  return {
    start: start < 0 ? null : archive.headline(start),
    size: members.length,
    members: cardsOf(shown),
    timeline: timelineOf(archive, shown, start, request.lanes),
    nearMisses: listOf(await filtered(corpus, nearMisses, request.filter)),
    ruledOut: listOf(ruledOut),
    question: story.question === null ? null : cardOf([story.question]),
    sinceSeen: differenceFrom(others.new, ruledOut),
    otherMethod: differenceFrom(others.onlyHere),
    truth: differenceFrom(others.falseHit),
    training: request.training
      ? { positives: listOf(story.positives), negatives: listOf(story.negatives) }
      : null,
  };
}

export type ColumnValues = { column: string; values: [value: string, articles: number][] };

const VALUES_OFFERED = 200;
const LONGEST_VALUE = 300;

/** The columns that a story can be filtered by, each with its commonest values. */
export async function columnValues(
  { archive }: Corpus,
  articles: number[],
): Promise<ColumnValues[]> {
  const cells = (await archive.details(articles))
    .flatMap((details) => [...columnsOf({ ...details, id: "", url: "", date: null })])
    .filter(([, value]) => value.length <= LONGEST_VALUE);
  return Array.from(
    groupBy(cells, ([column]) => column),
    ([column, inColumn]) => ({
      column,
      values: Array.from(
        groupBy(inColumn, ([, value]) => value),
        ([value, { length }]): [string, number] => [value, length],
      )
        .sort(([, a], [, b]) => b - a)
        .slice(0, VALUES_OFFERED),
    }),
  );
}
