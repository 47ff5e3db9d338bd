import type { Corpus } from "../corpus/corpus";
import { UNDATED } from "../corpus/days";
import { sum } from "../math/arrays";
import { fold } from "../text/characters";
import { type Candidates, candidatesFor } from "./candidates";
import { findMarks } from "./marks";
import { type Clause, parseQuery, patternOf } from "./query";

export const ORDERS = ["best", "newest", "oldest"] as const;
export type Order = (typeof ORDERS)[number];

export type Search = {
  text: string;
  /** With no text, `best` is `newest`. */
  order?: Order;
  /** Days, both included. Either leaves out undated articles. */
  from?: number | null;
  to?: number | null;
  /** Search only these articles. */
  within?: readonly number[] | null;
};

export type Hits = { articles: Uint32Array; complete: boolean };

const FIRST_PAGE = 20;
/** After this many reads for the first page, the rest is read in file order, which is far cheaper. */
const READS_IN_RANK_ORDER = 240;
const READS_A_STEP = 128;

/**
 * The articles that hold every clause. Phrases are checked against the text, best candidates first,
 * so each step yields the hits confirmed so far. The last step is complete.
 */
export async function* search(corpus: Corpus, request: Search): AsyncGenerator<Hits> {
  const clauses = parseQuery(request.text);
  const candidates = clauses.map((clause) => candidatesFor(corpus.index, clause));
  const ranked = rank(corpus, request, clauses, candidates);
  const confirmed = new Uint8Array(corpus.index.size);
  const unsure = keep(ranked.length, ranked, (article) => {
    confirmed[article] = Number(candidates.every((clause) => clause.isSure(article)));
    return confirmed[article] === 0;
  });

  const patterns = clauses.flatMap((clause) =>
    "phrase" in clause ? patternOf(clause.phrase) : [],
  );
  let found = 0;
  const check = async (articles: number[]): Promise<void> => {
    for (const [i, { title, body }] of (await corpus.archive.texts(articles)).entries()) {
      const texts = [fold(title), fold(body)];
      if (!patterns.every((pattern) => texts.some((text) => text.search(pattern) >= 0))) continue;
      confirmed[articles[i]] = 1;
      found++;
    }
  };
  const hits = (complete: boolean): Hits => ({
    articles: keep(ranked.length, ranked, (article) => confirmed[article] === 1),
    complete,
  });
  let checked = 0;
  for (; checked < READS_IN_RANK_ORDER && found < FIRST_PAGE; checked += FIRST_PAGE) {
    if (checked > 0 && checked < unsure.length) yield hits(false);
    await check([...unsure.subarray(checked, checked + FIRST_PAGE)]);
  }
  const rest = unsure.subarray(checked).sort();
  for (let start = 0; start < rest.length; start += READS_A_STEP) {
    yield hits(false);
    await check([...rest.subarray(start, start + READS_A_STEP)]);
  }
  yield hits(true);
}

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
/** The index does not tell titles from bodies, so the best matches are ranked again by headline. */
const HEADLINES_READ = 300;

function rank(
  { index, archive }: Corpus,
  { order = "best", from = null, to = null, within = null }: Search,
  clauses: Clause[],
  candidates: Candidates[],
): Uint32Array {
  const { days, lengths, size } = index;
  const first = from ?? -Infinity;
  const last = to ?? (from === null ? Infinity : UNDATED - 1);
  let matches: Uint32Array | undefined = within ? Uint32Array.from(within) : undefined;
  for (const { counts } of candidates)
    matches = keep(size, matches, (article) => counts[article] > 0);
  matches = keep(size, matches, (article) => days[article] >= first && days[article] <= last);
  if (order === "oldest") return sortBy(matches, (article) => days[article]);
  if (order === "newest" || clauses.length === 0) {
    return sortBy(matches, (article) => (days[article] === UNDATED ? UNDATED : -days[article]));
  }
  const meanLength = Math.max(1, sum(lengths) / size);
  const scores = new Float64Array(size);
  for (const { counts } of candidates) {
    let frequency = 0;
    for (let article = 0; article < size; article++) if (counts[article] > 0) frequency++;
    const rarity = Math.log(1 + (size - frequency + 0.5) / (frequency + 0.5));
    for (const article of matches) {
      const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * lengths[article]) / meanLength;
      scores[article] += (rarity * counts[article]) / (counts[article] + SATURATION * length);
    }
  }
  const ranked = sortBy(matches, (article) => -Math.round(scores[article] * 2 ** 20));
  const best = ranked.subarray(0, HEADLINES_READ);
  for (const article of best) {
    const { title } = archive.headline(article);
    const inTitle = clauses.filter((clause) => findMarks(title, [clause], "hit").length > 0);
    scores[article] *= 1 + inTitle.length / clauses.length;
  }
  best.sort((a, b) => scores[b] - scores[a] || a - b);
  return ranked;
}

/** Those of some articles, or of all, that pass a test. */
function keep(
  size: number,
  articles: Uint32Array | undefined,
  test: (article: number) => boolean,
): Uint32Array {
  const kept = new Uint32Array(articles?.length ?? size);
  let count = 0;
  for (let i = 0; i < kept.length; i++) {
    const article = articles ? articles[i] : i;
    if (test(article)) kept[count++] = article;
  }
  return kept.subarray(0, count);
}

const ARTICLE_SPACE = 2 ** 22;

/** In place, by a whole number below 2^31, then in file order. A native sort needs no comparator. */
function sortBy(articles: Uint32Array, keyOf: (article: number) => number): Uint32Array {
  const packed = new Float64Array(articles.length);
  for (let i = 0; i < packed.length; i++)
    packed[i] = keyOf(articles[i]) * ARTICLE_SPACE + articles[i];
  packed.sort();
  for (let i = 0; i < packed.length; i++) {
    articles[i] = packed[i] - Math.floor(packed[i] / ARTICLE_SPACE) * ARTICLE_SPACE;
  }
  return articles;
}
