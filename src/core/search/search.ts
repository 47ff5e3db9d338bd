import type { Corpus } from "../index/corpusIndex";
import { UNDATED } from "../corpus/days";
import { hasBit, numbersIn, setBit } from "../math/bits";
import { Candidates } from "./candidates";
import type { ColumnReader } from "./columns";
import type { Query } from "./query";
import { type HitOrder, rank } from "./rank";

export type SearchOptions = {
  order?: HitOrder;
  /** Days, both included. Either leaves out undated articles. */
  from?: number | null;
  to?: number | null;
  /** Search only these articles. With no words to rank them by, their own order is the best. */
  within?: readonly number[] | null;
  readColumn?: ColumnReader;
};

export type Hits = { articles: Uint32Array; complete: boolean };

const FIRST_PAGE = 20;
/** After this many reads for the first page, the rest is read in file order, which is far cheaper. */
const READS_IN_RANK_ORDER = 240;
/** A click or a later search waits for the step in hand. */
const READS_A_STEP = 256;

/**
 * The articles that a query finds. The index has no places of words, so phrases and nearness are
 * checked against the text, best candidates first. Each step yields the hits confirmed so far, and the
 * last is complete.
 * @throws QueryError
 */
export async function* search(
  { index, archive }: Corpus,
  query: Query,
  options: SearchOptions = {},
): AsyncGenerator<Hits> {
  const { order = "best", readColumn = () => Promise.resolve(null) } = options;
  const candidates = await Candidates.find(index, query, readColumn);
  const confirmed = candidates.all.certain.slice();
  const listed = inScope(index.days, candidates.all.possible, options);
  const keepsOrder = options.within && order === "best" && candidates.sought.length === 0;
  const ranked = keepsOrder
    ? listed
    : rank(index, options.within ? listed.sort() : listed, order, candidates.sought);
  const unsure = having(ranked, confirmed, false);
  let found = 0;
  const check = async (articles: number[]): Promise<void> => {
    const passed = await archive.passing(articles, (each, texts) => candidates.holds(each, texts));
    for (const article of passed) setBit(confirmed, article);
    found += passed.length;
  };
  const hits = (complete: boolean): Hits => ({
    articles: having(ranked, confirmed, true),
    complete,
  });
  let checked = 0;
  const isFirstPageOpen = (): boolean =>
    ranked.subarray(0, FIRST_PAGE + checked - found).includes(unsure[checked]);
  while (checked < READS_IN_RANK_ORDER && isFirstPageOpen()) {
    if (checked > 0) yield hits(false);
    // The fewer candidates have turned out to be hits, the more are read at once.
    await check([...unsure.subarray(checked, (checked = 3 * checked + FIRST_PAGE))]);
  }
  const rest = unsure.subarray(checked).sort();
  for (let start = 0; start < rest.length; start += READS_A_STEP) {
    yield hits(false);
    await check([...rest.subarray(start, start + READS_A_STEP)]);
  }
  yield hits(true);
}

/** The last step of `search`. */
export async function allHits(
  corpus: Corpus,
  query: Query,
  options?: SearchOptions,
): Promise<Uint32Array> {
  let hits: Uint32Array = new Uint32Array(0);
  for await (const { articles } of search(corpus, query, options)) hits = articles;
  return hits;
}

function having(articles: Uint32Array, bits: Int32Array, isSet: boolean): Uint32Array {
  const kept = new Uint32Array(articles.length);
  let count = 0;
  for (let i = 0; i < articles.length; i++) {
    kept[count] = articles[i];
    count += Number(hasBit(bits, articles[i]) === isSet);
  }
  return kept.slice(0, count);
}

/** The candidates in file order, or in that of `within`. */
function inScope(
  days: Int32Array,
  possible: Int32Array,
  { from = null, to = null, within = null }: SearchOptions,
): Uint32Array {
  const listed = within ? having(new Uint32Array(within), possible, true) : numbersIn(possible);
  if (from === null && to === null) return listed;
  const first = from ?? -UNDATED;
  const last = to ?? UNDATED - 1;
  return listed.filter((article) => days[article] >= first && days[article] <= last);
}
