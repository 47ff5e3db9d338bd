import { byDay } from "../corpus/days";
import { similarity } from "../follow/neighbours";
import type { CorpusIndex } from "../index/corpusIndex";
import { groupBy, range } from "../math/arrays";
import type { SparseMatrix } from "../math/sparse";
import { averageLink } from "./averageLink";
import { centroidsOf } from "./centroids";
import { nearestItems, relativeToCrowding, undirected } from "./links";

/** The mean link, relative to crowding, down to which reports join into episodes. */
const EPISODE_CUT = 0.33;
const CORE_SIMILARITY = 0.17;
/** The mean link between centroids down to which episodes join into stories. */
const STORY_CUT = 0.25;
const CENTROID_WORDS = 64;
/** The first stage's share of the progress. */
const FIRST_STAGE_WORK = 0.7;

/**
 * Divides the whole corpus into chains of reports of one event, each in order of day. Every article
 * is in exactly one chain, which may hold no other; copies share their original's.
 *
 * It clusters twice. A report keeps few links, which bounds both the work and the size of an
 * episode; linking the episodes in turn puts a long or heavily covered story back together.
 */
export function chainArticles(
  index: CorpusIndex,
  onProgress: (done: number) => void = () => {},
): number[][] {
  const { copyOf, days, size } = index;
  const reports = range(size).filter((article) => copyOf[article] === article);
  const episodes = merge(
    index,
    reports.map((report) => [report]),
    (links) => averageLink(undirected(relativeToCrowding(links)), EPISODE_CUT),
    (done) => onProgress(done * FIRST_STAGE_WORK),
  ).flatMap((group) => (hasCore(index, group) ? [group] : group.map((report) => [report])));
  const chains = merge(
    index,
    episodes,
    (links) => averageLink(undirected(links), STORY_CUT),
    (done) => onProgress(FIRST_STAGE_WORK + done * (1 - FIRST_STAGE_WORK)),
  );
  const chainOf = new Uint32Array(size);
  for (const [chain, members] of chains.entries()) {
    for (const report of members) chainOf[report] = chain;
  }
  return [
    ...groupBy(range(size).sort(byDay(days)), (article) => chainOf[copyOf[article]]).values(),
  ];
}

/** Links groups by their centroids and middle days, and joins those that `cluster` puts together. */
function merge(
  index: CorpusIndex,
  groups: number[][],
  cluster: (links: SparseMatrix) => Uint32Array,
  onProgress: (done: number) => void,
): number[][] {
  const order = byDay(index.days);
  const middleOf = (group: number[]): number => group[group.length >> 1];
  const sorted = groups.toSorted((a, b) => order(middleOf(a), middleOf(b)));
  const items = {
    vectors: centroidsOf(index, sorted, CENTROID_WORDS),
    days: Int32Array.from(sorted, (group) => index.days[middleOf(group)]),
    termCount: index.vocabulary.size,
  };
  const labels = cluster(nearestItems(items, onProgress));
  return Array.from(groupBy(range(sorted.length), (item) => labels[item]).values(), (parts) =>
    parts.flatMap((item) => sorted[item]).sort(order),
  );
}

/** Even unrelated articles have nearest neighbours. A story needs two that are plainly alike. */
function hasCore(index: CorpusIndex, group: number[]): boolean {
  return group.some((a) => group.some((b) => a < b && similarity(index, a, b) >= CORE_SIMILARITY));
}
