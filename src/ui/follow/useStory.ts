import { useRef, useState } from "react";
import { keyAt } from "../../core/corpus/keys";
import { hashText } from "../../core/math/hash";
import type { Reason } from "../../engine/analyses/reasons";
import type { StoryView } from "../../engine/analyses/storyViews";
import {
  DEFAULT_STORY_SETTINGS,
  type SavedStory,
  type StoryStart,
  answerOn,
  draftStory,
  startKeyOf,
  withAnswer,
} from "../../engine/work/story";
import { mergeEdit } from "../../engine/work/textEdit";
import { freeId, itemsOf } from "../../engine/work/work";
import { attempt } from "../shared/attempt";
import { type ShownCorpus, useCorpus, useWorkState } from "../shared/corpus";
import { useAnalysis } from "../shared/queries";
import { type Params, route, setParams, useRoute } from "../shared/route";
import { useSelection } from "../shared/selection";
import { cardsIn } from "./cards";
import { filterFrom, openStory, settingsFrom, storyParams } from "./params";

/** The story that the route names, and all that the user can do to it. */
export type OpenStory = {
  /** As it is shown: under the address's settings, and named after its start until it has a name. */
  story: SavedStory;
  saved: SavedStory | undefined;
  /** It may lag behind `story` for a moment. */
  view: StoryView;
  /** By the key of a card. They come a moment after the view. */
  reasons: Partial<Record<string, Reason>>;
  isPending: boolean;
  answerOn(this: void, key: string): boolean | undefined;
  /** Giving the same answer again withdraws it. Any answer saves the story. */
  answer(this: void, key: string, belongs: boolean): void;
  undo: (() => void) | null;
  adjust(this: void, settings: Params): void;
  /** Changes what decides the members, and saves the story. */
  choose(this: void, changes: (current: SavedStory) => Partial<SavedStory>): void;
  write(this: void, field: "name" | "notes", text: string): void;
  markSeen(this: void): void;
  showCards(this: void, count: number): void;
};

export const CARDS_A_PAGE = 80;

export function savedFrom(stories: SavedStory[], key: string): SavedStory | undefined {
  return stories.find((story) => startKeyOf(story) === key);
}

type AnswerChange = { key: string; from: boolean | undefined; to: boolean | undefined };

/** What belongs to one visit to one story. */
type Visit = { id?: string; limit: number; given: AnswerChange[] };

const NEW_VISIT: Visit = { limit: CARDS_A_PAGE, given: [] };

/** `done` is the progress of a story that waits for the corpus's stories to be found. */
type Followed = { open: OpenStory | null; error: Error | null; done: number | undefined };

export function useStory(stories: SavedStory[]): Followed {
  const corpus = useCorpus();
  const { items } = useWorkState();
  const { params } = useRoute();
  const key = params.get("article") ?? "";
  const base =
    stories.find(({ id }) => id === params.get("story")) ??
    savedFrom(stories, key) ??
    (key === "" ? undefined : draftStory(freeId(items, "story", `from-${key}`), { key }));
  const [latestVisit, setVisit] = useState(NEW_VISIT);
  const visit = latestVisit.id === base?.id ? latestVisit : { ...NEW_VISIT, id: base?.id };
  const seeing = useRef<AbortController>(null);

  const truth = useSelection("truth").value ?? null;
  const settings = settingsFrom(params, base?.settings);
  const query = base && {
    start: base.start,
    answers: base.answers,
    merged: base.merged,
    seen: base.seen,
    settings,
  };
  const {
    value: view,
    state,
    error,
    done,
  } = useAnalysis(
    "storyView",
    query && {
      ...query,
      id: base.id,
      filter: filterFrom(params),
      limit: visit.limit,
      compare: params.has("compare"),
      training: params.has("training"),
      truth,
    },
    { isEager: true },
  );
  const keys =
    view && [...cardsIn(view), ...(view.question ? [view.question] : [])].map((card) => card.key);
  const { value: reasons = {} } = useAnalysis(
    "storyReasons",
    query && keys && state === "finished" ? { ...query, keys } : undefined,
  );
  if (!base || !view) return { open: null, error, done };

  // Until the new story arrives the old one stays on screen, under its own name.
  const isCurrent = view.id === base.id;
  const saved = stories.find(({ id }) => id === view.id);
  const shown = saved ?? (isCurrent ? base : draftStory(view.id, { key: view.start?.key ?? "" }));
  const story = { ...shown, name: shown.name || nameFrom(view), settings };

  const change = (changes: (current: SavedStory) => Partial<SavedStory>): void => {
    if (isCurrent) changeStory(corpus, story, changes);
  };
  const see = (when: "always" | "unlessNews"): void => {
    seeing.current?.abort();
    seeing.current = new AbortController();
    attempt(noteAsSeen(corpus, story.id, when, seeing.current.signal));
  };
  const choose = (changes: (current: SavedStory) => Partial<SavedStory>): void => {
    change(changes);
    see("unlessNews");
  };
  /** It leaves an answer alone if another tab has changed it since. */
  const undo = ({ key: article, from, to }: AnswerChange): void => {
    setVisit({ ...visit, given: visit.given.slice(0, -1) });
    choose(({ answers }) =>
      answerOn(answers, article) === to ? { answers: withAnswer(answers, article, from) } : {},
    );
  };
  const latest = visit.given.at(-1);
  const open: OpenStory = {
    story,
    saved,
    view,
    reasons,
    isPending: state === "running",
    answerOn: (article) => answerOn(story.answers, article),
    answer(article, belongs) {
      if (article === view.start?.key || !isCurrent) return;
      const from = answerOn(story.answers, article);
      const to = from === belongs ? undefined : belongs;
      setVisit({ ...visit, given: [...visit.given, { key: article, from, to }] });
      choose(({ answers }) => ({ answers: withAnswer(answers, article, to) }));
    },
    undo: latest ? () => undo(latest) : null,
    adjust(changes) {
      setParams(changes);
      const chosen = settingsFrom(route.get().params, settings);
      if (saved) choose(() => ({ settings: chosen }));
    },
    choose,
    write: (field, text) =>
      change((current) => ({ [field]: mergeEdit((saved ?? story)[field], text, current[field]) })),
    markSeen: () => see("always"),
    showCards: (count) => setVisit({ ...visit, limit: Math.max(visit.limit, count) }),
  };
  return { open, error, done };
}

/** One article's headline would misname a saga. */
function nameFrom({ scopes, scope, start }: StoryView): string {
  const wide = scopes.find(({ id, kind }) => id === scope && (kind === "saga" || kind === "wider"));
  return wide?.name ?? start?.title ?? "";
}

/**
 * Saves and opens the story of some text or of a search's hits. The same start gives the same story,
 * however often it is asked for. Resolves to false, and saves nothing, if no article matches.
 */
export async function followFrom(
  corpus: ShownCorpus,
  start: StoryStart,
  name: string,
  settings = DEFAULT_STORY_SETTINGS,
): Promise<boolean> {
  const story = {
    ...draftStory(`start-${keyAt(hashText(JSON.stringify(start)), 0)}`, start, name),
    settings,
  };
  if ((await corpus.analyse("storyState", story)).members.length === 0) return false;
  changeStory(corpus, story, () => ({ start }));
  openStory(storyParams(story));
  await noteAsSeen(corpus, story.id, "unlessNews");
  return true;
}

/** Changes a story, saving it first if it was only a draft. */
export function changeStory(
  { work }: ShownCorpus,
  story: SavedStory,
  changes: (current: SavedStory) => Partial<SavedStory>,
): void {
  work.change("story", story.id, (current = story) => ({ ...current, ...changes(current) }));
}

/** Takes a saved story's present members as seen. News waits for the user to say so. */
export async function noteAsSeen(
  { work, analyse }: ShownCorpus,
  id: string,
  when: "always" | "unlessNews",
  signal?: AbortSignal,
): Promise<void> {
  const story = itemsOf(work.state.items, "story").find((item) => item.id === id)?.value;
  if (!story) return;
  const { members, last, news } = await analyse("storyState", story, { signal });
  if (news && when === "unlessNews") return;
  const seen = {
    settings: story.settings,
    answers: story.answers,
    merged: story.merged,
    members,
    last,
  };
  work.change("story", id, (current = story) => ({ ...current, seen }), { isQuiet: true });
}
