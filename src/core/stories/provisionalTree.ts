import type { CorpusIndex, TreeIndex } from "../index/corpusIndex";
import { nearestTo } from "../index/nearest";
import { inverseOf, range } from "../math/arrays";
import { DisjointSets } from "../math/disjointSets";
import { rowOf } from "../math/sparse";
import { finish } from "../math/steps";
import { type Dendrogram, DendrogramBuilder, leavesIn, runAt } from "./dendrogram";
import { nearestReports } from "./neighbourGraph";
import { reportsOf } from "./reports";
import { TREE_SETTINGS } from "./settings";
import { type StoryTree, clusterReports } from "./storyTree";

/** Two leaves, and the level at which they fall into one cluster. */
type Join = { a: number; b: number; level: number };

/** A branch is grown from about this many reports, and from this many at least for each that needs a place. */
const BRANCH_REPORTS = 150;
const FEWEST_NEIGHBOURS = 8;

/**
 * Stands in for a corpus's tree while that grows. Reports get a place when they are asked about: the
 * same method grows a branch from them and their neighbours alone, which is grafted onto what there is.
 */
export class ProvisionalTree {
  private readonly index: TreeIndex;
  private readonly isPlaced: Uint8Array;
  /** Whether few enough articles lack a place for all of them to be given one. */
  private readonly canBeWhole: boolean;
  private tree: StoryTree | undefined;

  /** @param earlier the tree of the corpus before its last few articles were added */
  constructor(index: TreeIndex, earlier?: StoryTree) {
    this.index = index;
    this.isPlaced = new Uint8Array(index.size).fill(1, 0, earlier?.order.length ?? 0);
    this.canBeWhole = earlier !== undefined;
    this.tree = earlier;
  }

  /** With a place for every article, or null if that would take as long as the real tree. */
  whole(): StoryTree | null {
    return this.canBeWhole ? this.around([]) : null;
  }

  /** With a place for these articles, and so for the rest of their stories. */
  around(articles: readonly number[]): StoryTree {
    const { index, isPlaced } = this;
    const wanted = this.canBeWhole ? range(index.size) : articles.map((a) => index.copyOf[a]);
    const reports = wanted.filter((each) => !isPlaced[each] && index.copyOf[each] === each);
    if (this.tree?.order.length === index.size && reports.length === 0) return this.tree;
    const clusters = clustersAround(index, reports);
    this.tree = graft(index, this.tree, isPlaced, clusters.flatMap(joinsIn));
    for (const { order } of clusters) for (const report of order) isPlaced[report] = 1;
    return this.tree;
  }
}

/** The widest clusters that hold some reports, as if the corpus were only they and their neighbours. */
function clustersAround(index: TreeIndex, wanted: number[]): Dendrogram[] {
  const each = Math.max(FEWEST_NEIGHBOURS, Math.ceil(BRANCH_REPORTS / wanted.length));
  const neighbours = wanted
    .flatMap((report) => nearestTo(index, rowOf(index.keyVectors.words, report), each, () => true))
    .map(({ article }) => article);
  const among = Uint32Array.from(new Set([...wanted, ...neighbours])).sort();
  const reports = finish(reportsOf(index, TREE_SETTINGS, among));
  const nearest = finish(nearestReports(reports, TREE_SETTINGS));
  const { order, joins } = finish(clusterReports(reports, nearest, TREE_SETTINGS));
  const branch = { order: order.map((report) => reports.articles[report]), joins };
  const runs = wanted.map((report) => runAt(branch, branch.order.indexOf(report), -Infinity));
  return [...new Map(runs.map((run) => [run.start, run])).values()].map((run) => ({
    order: leavesIn(branch, run),
    joins: joins.subarray(run.start, run.end),
  }));
}

/** No clusters of the stock are joined to each other, so only those that gain a report change. */
function graft(
  { size, copyOf }: CorpusIndex,
  stock: StoryTree | undefined,
  isPlaced: Uint8Array,
  added: Join[],
): StoryTree {
  const kept = stock ? joinsIn(stock) : [];
  for (let article = stock?.order.length ?? 0; article < size; article++) {
    if (copyOf[article] !== article) kept.push({ a: copyOf[article], b: article, level: Infinity });
  }
  const isAdded = new Set(added);
  const holdsPlaced = isPlaced.slice();
  const sets = new DisjointSets(size);
  const builder = new DendrogramBuilder(size);
  for (const join of [...kept, ...added].sort((x, y) => y.level - x.level || 0)) {
    const [a, b] = [sets.find(join.a), sets.find(join.b)];
    if (a === b || (holdsPlaced[a] && holdsPlaced[b] && isAdded.has(join))) continue;
    holdsPlaced[sets.join(a, b)] = holdsPlaced[a] | holdsPlaced[b];
    builder.join(a, b, join.level);
  }
  const tree = builder.finish();
  const places = inverseOf(tree.order);
  const { levels } = TREE_SETTINGS;
  const sagas = stock?.sagas.map(({ word, starts }) => ({
    word,
    starts: starts
      .map((start) => runAt(tree, places[stock.order[start]], levels.story).start)
      .sort(),
  }));
  return { ...tree, places, levels, sagas: sagas ?? [] };
}

function joinsIn({ order, joins }: Dendrogram): Join[] {
  const found: Join[] = [];
  for (let place = 0; place < order.length; place++) {
    const level = joins[place];
    if (level > -Infinity) found.push({ a: order[place], b: order[place + 1], level });
  }
  return found;
}
