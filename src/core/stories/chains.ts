import { byDay } from "../corpus/days";
import { timeFactor } from "../follow/neighbours";
import type { CorpusIndex } from "../index/corpusIndex";
import { plainVectors } from "../index/plainVectors";
import { groupBy, range } from "../math/arrays";
import { averageLink } from "./averageLink";
import { centroidsOf } from "./centroids";
import { type Linking, nearestItems, relativeToCrowding, undirected } from "./links";

/** One round of average-link clustering, on the links between groups' centroids. */
type Round = Linking & {
  /** Groups join while their mean link exceeds this. */
  cut: number;
  isRelativeToCrowding: boolean;
};

// An item keeps few links, which bounds the work, but also the size that a group can reach in one
// round. So reports join into episodes, episodes into stories, and a huge story's pieces last.
const EPISODES: Round = { cut: 0.31, neighbours: 15, distant: 0.3, isRelativeToCrowding: true };
const STORIES: Round = { cut: 0.2, neighbours: 30, distant: 0.1, isRelativeToCrowding: false };
const PIECES: Round = { ...STORIES, cut: 0.25 };
const SMALLEST_PIECE = 4;
const PIECE_ROUNDS = 2;

const CORE_SIMILARITY = 0.15;
const CENTROID_WORDS = 64;
/** The first round's share of the progress. */
const EPISODES_WORK = 0.7;

type OnProgress = (done: number) => void;

/**
 * Divides the whole corpus into chains of reports of one event, each in order of day. Every article
 * is in exactly one chain, which may hold no other; copies share their original's.
 */
export function chainArticles(index: CorpusIndex, onProgress?: OnProgress): number[][] {
  const { copyOf, days, size } = index;
  const reports = range(size).filter((article) => copyOf[article] === article);
  const episodes = merge(index, apart(reports), EPISODES, (done) =>
    onProgress?.(done * EPISODES_WORK),
  ).flatMap((group) => (hasCore(index, group) ? [group] : apart(group)));
  const stories = merge(index, episodes, STORIES, (done) =>
    onProgress?.(EPISODES_WORK + done * (1 - EPISODES_WORK)),
  );
  const small = stories.filter(({ length }) => length < SMALLEST_PIECE);
  let large = stories.filter(({ length }) => length >= SMALLEST_PIECE);
  for (let round = 0; round < PIECE_ROUNDS; round++) large = merge(index, large, PIECES);

  const chainOf = new Uint32Array(size);
  for (const [chain, members] of [...small, ...large].entries()) {
    for (const report of members) chainOf[report] = chain;
  }
  const inOrder = range(size).sort(byDay(days));
  return [...groupBy(inOrder, (article) => chainOf[copyOf[article]]).values()];
}

function apart(reports: number[]): number[][] {
  return reports.map((report) => [report]);
}

/** Each group is in order of day, and is dated by its middle report. */
function merge(
  index: CorpusIndex,
  groups: number[][],
  { cut, isRelativeToCrowding, ...linking }: Round,
  onProgress: OnProgress = () => {},
): number[][] {
  const order = byDay(index.days);
  const middleOf = (group: number[]): number => group[group.length >> 1];
  const sorted = groups.toSorted((a, b) => order(middleOf(a), middleOf(b)));
  const items = {
    vectors: centroidsOf(index, sorted, CENTROID_WORDS),
    days: Int32Array.from(sorted, (group) => index.days[middleOf(group)]),
    termCount: index.vocabulary.size,
  };
  const links = nearestItems(items, linking, onProgress);
  const labels = averageLink(
    undirected(isRelativeToCrowding ? relativeToCrowding(links) : links),
    cut,
  );
  return Array.from(groupBy(range(sorted.length), (item) => labels[item]).values(), (parts) =>
    parts.flatMap((item) => sorted[item]).sort(order),
  );
}

/** Even unrelated articles have nearest neighbours. A story needs two that are plainly alike. */
function hasCore(index: CorpusIndex, group: number[]): boolean {
  return group.some((a) => group.some((b) => a < b && similarity(index, a, b) >= CORE_SIMILARITY));
}

/** The cosine of two articles' plain key vectors, times their `timeFactor`. */
function similarity(index: CorpusIndex, a: number, b: number): number {
  const { offsets, columns, values } = plainVectors(index);
  let cosine = 0;
  for (let i = offsets[a], j = offsets[b]; i < offsets[a + 1] && j < offsets[b + 1];) {
    if (columns[i] < columns[j]) i++;
    else if (columns[i] > columns[j]) j++;
    else cosine += values[i++] * values[j++];
  }
  return cosine * timeFactor(index.days[a], index.days[b]);
}
