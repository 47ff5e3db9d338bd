import type { TreeIndex } from "../index/corpusIndex";
import { inverseOf } from "../math/arrays";
import { compile } from "../math/network";
import type { SparseMatrix } from "../math/sparse";
import { type Steps, between, finish } from "../math/steps";
import { agglomerate } from "./agglomerate";
import { type Dendrogram, DendrogramBuilder, type Run, runsAt } from "./dendrogram";
import { nearestReports } from "./neighbourGraph";
import { type Reports, reportsOf } from "./reports";
import { findSagas } from "./sagas";
import { TREE_SETTINGS, type TreeSettings } from "./settings";

/** Names a stored tree. Raise it when the same index would give another. */
export const STORY_TREE_VERSION = 6;

/**
 * The events, stories and sagas of a corpus, which Follow and Stories both show. Its leaves are
 * articles, and its levels the log-odds of being one story. Copies join at infinity. Plain data.
 */
export type StoryTree = Dendrogram & {
  /** Each article's place in `order`. */
  places: Uint32Array;
  levels: TreeSettings["levels"];
  /** Best first. `starts` are the first places of their stories, ascending. */
  sagas: { word: number; starts: Uint32Array }[];
};

export function* growStoryTree(index: TreeIndex, settings = TREE_SETTINGS): Steps<StoryTree> {
  const reports = yield* between(0, 0.1, reportsOf(index, settings));
  const nearest = yield* between(0.1, 0.4, nearestReports(reports, settings));
  const ofReports = yield* between(0.4, 0.9, clusterReports(reports, nearest, settings));
  const { levels } = settings;
  const storyOf = new Uint32Array(reports.articles.length);
  const stories = runsAt(ofReports, levels.story);
  for (const [story, { start, end }] of stories.entries()) {
    for (let place = start; place < end; place++) storyOf[ofReports.order[place]] = story;
  }
  const sagas = yield* between(0.9, 1, findSagas(index, reports, nearest, storyOf, settings));
  const tree = withCopies(ofReports, reports.articles, index.copyOf);
  const placeOf = ({ start }: Run): number => tree.places[reports.articles[ofReports.order[start]]];
  return {
    ...tree,
    levels,
    sagas: sagas.map(({ word, stories: parts }) => ({
      word,
      starts: parts.map((story) => placeOf(stories[story])),
    })),
  };
}

const grown = new WeakMap<TreeIndex, StoryTree>();

/** Grows the tree at first use, all at once. */
export function storyTreeOf(index: TreeIndex): StoryTree {
  const tree = grown.get(index) ?? finish(growStoryTree(index));
  grown.set(index, tree);
  return tree;
}

export function* clusterReports(
  reports: Reports,
  nearest: SparseMatrix,
  settings: TreeSettings,
): Steps<Dendrogram> {
  const builder = new DendrogramBuilder(reports.articles.length);
  yield* agglomerate(reports, nearest, settings, {
    logOdds: compile(settings.model),
    onMerge: (own, other, logOdds) => builder.join(own, other, logOdds),
  });
  return builder.finish();
}

/** Turns a tree of reports into one of articles, with each report's copies right after it. */
function withCopies(
  ofReports: Dendrogram,
  articles: Uint32Array,
  copyOf: Uint32Array,
): Dendrogram & { places: Uint32Array } {
  const counts = new Uint32Array(copyOf.length);
  for (const first of copyOf) counts[first]++;
  const next = new Uint32Array(copyOf.length);
  const joins = new Float32Array(copyOf.length).fill(Infinity);
  let place = 0;
  for (const [at, report] of ofReports.order.entries()) {
    next[articles[report]] = place;
    place += counts[articles[report]];
    joins[place - 1] = ofReports.joins[at];
  }
  const places = copyOf.map((first) => next[first]++);
  const order = inverseOf(places);
  return { order, joins, places };
}
