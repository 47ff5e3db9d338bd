import { expose } from "comlink";
import type { Headline } from "../core/corpus/article";
import type { Corpus } from "../core/corpus/corpus";
import type { Story } from "../core/follow/story";
import { type Search, search } from "../core/search/search";
import type { Chronology } from "../formats/write/chronology";
import { type BuiltIndex, openCorpus } from "../storage/openCorpus";
import type { SavedStory } from "../storage/savedStories";
import { loadSelection, saveSelection } from "../storage/selections";
import { type Highlights, viewArticle, viewRows } from "./articleViews";
import { chronologyOf } from "./chronology";
import { throttled } from "./connect";
import { type ColumnValues, type StoryFilter, columnValues } from "./storyFilter";
import {
  type StoryQuery,
  type StoryRequest,
  type StoryView,
  findStory,
  membersOf,
  viewStory,
} from "./storyViews";

// The one long-lived worker. It holds a corpus's index, and answers what a click waits for.

/** `within` is the id of a selection. */
export type SearchRequest = Omit<Search, "within"> & { within: string | null };

/** `articles` is the start of the list of hits. */
export type SearchResult = { articles: Uint32Array; total: number; complete: boolean };

const HITS_LISTED = 50_000;

let corpusId: string;
let corpus: Corpus;
let latestSearch = 0;
let latestSelection: { id: string; articles: number[] | undefined } | undefined;
let latestStory: { query: string; story: Story | null } | undefined;

/** Filtering, paging and exporting ask for the same story again. */
function storyFor({ start, settings, answers }: StoryQuery): Story | null {
  const query = JSON.stringify([start, settings, answers]);
  if (latestStory?.query !== query) {
    latestStory = { query, story: findStory(corpus, { start, settings, answers }) };
  }
  return latestStory.story;
}

async function numbered({ within, ...request }: SearchRequest): Promise<Search> {
  if (within === null) return request;
  if (latestSelection?.id !== within) {
    const keys = (await loadSelection(corpusId, within))?.keys;
    const articles = keys?.map((key) => corpus.archive.find(key)).filter((article) => article >= 0);
    latestSelection = { id: within, articles };
  }
  return { ...request, within: latestSelection.articles };
}

function keysOf(articles: Iterable<number>): string[] {
  return Array.from(articles, (article) => corpus.archive.key(article));
}

const api = {
  /** Returns the revision that it opened. */
  async open(id: string, built?: BuiltIndex): Promise<{ revision: string; size: number }> {
    const { revision, ...opened } = await openCorpus(id, built);
    corpusId = id;
    corpus = opened;
    return { revision, size: corpus.index.size };
  },

  /** A later search ends this one early, with an incomplete result. */
  async search(
    request: SearchRequest,
    onHits: (partial: SearchResult) => void,
  ): Promise<SearchResult> {
    const ticket = ++latestSearch;
    const report = throttled(onHits);
    let result: SearchResult = { articles: new Uint32Array(0), total: 0, complete: false };
    for await (const { articles, complete } of search(corpus, await numbered(request))) {
      result = { articles: articles.slice(0, HITS_LISTED), total: articles.length, complete };
      if (complete || ticket !== latestSearch) break;
      report(result);
    }
    return result;
  },

  /** Stores every hit as a selection, and returns its id. */
  async selectHits(request: SearchRequest, name: string): Promise<string> {
    let hits: Iterable<number> = [];
    for await (const { articles } of search(corpus, await numbered(request))) hits = articles;
    return saveSelection(corpusId, { name, keys: keysOf(hits) });
  },

  rows: (articles: number[], text: string) => viewRows(corpus.archive, articles, text),
  article: (key: string, highlights: Highlights) => viewArticle(corpus.archive, key, highlights),
  headlines: (articles: number[]): Headline[] =>
    articles.map((article) => corpus.archive.headline(article)),
  keys: (articles: number[] | Uint32Array): string[] => keysOf(articles),

  /** Null if the story's starting article is not in the corpus. */
  async story(request: StoryRequest): Promise<StoryView | null> {
    const story = storyFor(request);
    return story && viewStory(corpus, story, request);
  },

  storyKeys: (query: StoryQuery): string[] => keysOf(membersOf(storyFor(query))),
  storyColumns: (query: StoryQuery): Promise<ColumnValues[]> =>
    columnValues(corpus, membersOf(storyFor(query))),

  async chronology(saved: SavedStory, filter: StoryFilter): Promise<Chronology | null> {
    const story = storyFor(saved);
    return story && chronologyOf(corpus, story, saved, filter);
  },
};

export type QueryApi = typeof api;
expose(api);
