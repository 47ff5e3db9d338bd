import { useEffect, useRef, useState } from "react";
import {
  type KeyedAnswer,
  type SavedStory,
  type StoryStart,
  changeStory,
} from "../../storage/savedStories";
import type { StoryRequest, StoryView } from "../../workers/storyViews";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { type Params, route, setParams, useRoute } from "../shared/route";
import { useSelection } from "../shared/selection";
import { useAsync } from "../shared/useAsync";
import { DEFAULT_SETTINGS, filterFrom, settingsFrom } from "./params";

/** The story that the route names, and all that the user can do to it. */
export type OpenStory = {
  story: SavedStory;
  isSaved: boolean;
  /** Null if the starting article is gone. It may lag behind `story` for a moment. */
  view: StoryView | null;
  /** Whether a saved story differs from what the user last saw, other than by their own doing. */
  hasNews: boolean;
  isPending: boolean;
  answerOn(this: void, key: string): boolean | undefined;
  /** Giving the same answer again withdraws it. Any answer saves the story. */
  answer(this: void, key: string, belongs: boolean): void;
  undo: (() => void) | null;
  adjust(this: void, settings: Params): void;
  save(this: void, changes?: Partial<SavedStory>): void;
  markSeen(this: void): void;
  showCards(this: void, count: number): void;
  /** The story with its present members, for handing to another screen. */
  whole(this: void): Promise<SavedStory>;
};

export const CARDS_A_PAGE = 80;

export function draftStory(id: string, start: StoryStart, name = ""): SavedStory {
  return {
    id,
    name,
    notes: "",
    start,
    settings: DEFAULT_SETTINGS,
    answers: [],
    members: [],
    summary: [],
  };
}

export function savedFrom(stories: SavedStory[], key: string): SavedStory | undefined {
  return stories.find(({ start }) => "key" in start && start.key === key);
}

/** What belongs to one visit to one story. `tracks` is set once the user's own changes move it. */
type Visit = { id?: string; limit: number; earlierAnswers: KeyedAnswer[][]; tracks: boolean };

const NEW_VISIT: Visit = { limit: CARDS_A_PAGE, earlierAnswers: [], tracks: false };

export function useStory(stories: SavedStory[]): { open: OpenStory | null; error: Error | null } {
  const { id: corpus, query } = useCorpus();
  const { params } = useRoute();
  const key = params.get("article");
  const saved =
    key === null ? stories.find(({ id }) => id === params.get("story")) : savedFrom(stories, key);
  const base = saved ?? (key === null ? undefined : draftStory(`from-${key}`, { key }));
  const [latestVisit, setVisit] = useState(NEW_VISIT);
  const visit = latestVisit.id === base?.id ? latestVisit : { ...NEW_VISIT, id: base?.id };

  const truth = useSelection("truth").value ?? null;
  const request: StoryRequest | undefined = base && {
    start: base.start,
    settings: settingsFrom(params, base.settings),
    answers: base.answers,
    filter: filterFrom(params),
    limit: visit.limit,
    lanes: params.has("lanes"),
    compare: params.has("compare"),
    training: params.has("training"),
    seen: saved && !visit.tracks ? saved.members : null,
    truth,
  };
  const inFlight = useRef<Promise<unknown>>(Promise.resolve());
  const result = useAsync(
    async (signal) => {
      // One call at a time, so that a dragged slider skips steps rather than queueing them.
      await inFlight.current.catch(() => {});
      signal.throwIfAborted();
      if (!request || !base) return null;
      const call = query.story(request);
      inFlight.current = call;
      return { base, view: await call };
    },
    [query, JSON.stringify(request)],
  );

  const members =
    saved && visit.tracks ? JSON.stringify([saved.id, request?.settings, saved.answers]) : null;
  useEffect(() => {
    if (members === null || !saved || !request) return;
    attempt(
      query
        .storyKeys(request)
        .then((keys) =>
          changeStory(corpus, saved, () => ({ members: keys, settings: request.settings })),
        ),
    );
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `members` stands for what decides them
  }, [members]);

  if (!base || !request || !result.value) return { open: null, error: result.error };
  const { view } = result.value;
  // Until the new story arrives the old one stays on screen, under its own name.
  const isCurrent = result.value.base.id === base.id;
  const shown = isCurrent ? base : result.value.base;
  const story = {
    ...shown,
    name: shown.name || (view?.start?.title ?? ""),
    settings: request.settings,
  };
  const hasNews = Boolean(
    view?.sinceSeen && view.sinceSeen.added + view.sinceSeen.missing.articles > 0,
  );

  const whole = async (): Promise<SavedStory> => ({
    ...story,
    members: await query.storyKeys(story),
  });
  const change = (
    changes: (current: SavedStory) => Partial<SavedStory>,
    next: Partial<Visit> = {},
  ): void => {
    if (!isCurrent) return;
    setVisit({ ...visit, tracks: visit.tracks || !hasNews, ...next });
    attempt(changeStory(corpus, story, changes));
  };
  const undo = (): void =>
    change(() => ({ answers: visit.earlierAnswers.at(-1) }), {
      earlierAnswers: visit.earlierAnswers.slice(0, -1),
    });
  const open: OpenStory = {
    story,
    isSaved: saved !== undefined,
    view,
    hasNews,
    isPending: result.pending,
    whole,
    answerOn: (article) => story.answers.find((answer) => answer.key === article)?.belongs,
    answer(article, belongs) {
      if (article === view?.start?.key) return;
      change(({ answers }) => ({ answers: withAnswer(answers, { key: article, belongs }) }), {
        earlierAnswers: [...visit.earlierAnswers, story.answers],
      });
    },
    undo: visit.earlierAnswers.length > 0 ? undo : null,
    adjust(settings) {
      setParams(settings);
      if (saved)
        change((current) => ({ settings: settingsFrom(route.get().params, current.settings) }));
    },
    save: (changes = {}) => change(() => changes),
    markSeen: () => setVisit({ ...visit, tracks: true }),
    showCards: (count) => setVisit({ ...visit, limit: Math.max(visit.limit, count) }),
  };
  return { open, error: result.error };
}

function withAnswer(answers: KeyedAnswer[], { key, belongs }: KeyedAnswer): KeyedAnswer[] {
  const isRepeat = answers.some((answer) => answer.key === key && answer.belongs === belongs);
  const others = answers.filter((answer) => answer.key !== key);
  return isRepeat ? others : [...others, { key, belongs }];
}
