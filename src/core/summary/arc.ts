import { spanOf } from "../corpus/days";
import { range, sum } from "../math/arrays";
import { topOf } from "../math/top";
import { countsIn } from "../prose/figures";
import type { Sentence } from "../prose/group";
import { Standing } from "../prose/standing";
import { headlineIn } from "../text/headline";
import type { Chosen } from "../timeline/choose";
import { type Chronicle, likenessToHeadline } from "../timeline/chronicle";
import type { Chronicler } from "../timeline/timeline";
import type { CoverageTally } from "./coverage";

/** Something that a summary should say. `toldBy` runs from 0 to 1. */
type Point = { worth: number; toldBy: (sentence: Sentence) => number };

const DEVELOPMENTS = 12;
const MAIN = 4;
/** A development is worth 1 / (this + its rank), and more as the first or latest of the main ones. */
const RANK_OFFSET = 3;
const FIRST = 1.5;
const LATEST = 1.3;
const MOST = 0.7;

/** A story's key developments, and its death toll if it is that kind of story. */
export class Arc {
  /** The sentences with which a timeline might tell the developments. */
  readonly tellers: Set<Sentence>;
  /** The headlines that tell a development in fewer words than its own sentence. */
  readonly headlines: Set<Sentence>;
  /** From 0, for ten reports or fewer within two months, to 1, for sixteen or four months. */
  readonly length: number;
  private readonly points: Point[];

  constructor(chronicler: Chronicler) {
    const { chronicle } = chronicler;
    const developments = chronicler.developments({ dates: DEVELOPMENTS, sentences: 1 });
    // The very first and last of them all are often a prelude and an afterthought.
    const days = spanOf(developments.slice(0, MAIN).map(({ day }) => day));
    const statements = developments.flatMap(({ picked, spare }) => [...picked, ...spare]);
    const headlines = developments.map((development) => headlineOf(development, chronicle));
    this.headlines = new Set(headlines.filter((headline) => headline !== undefined));
    this.tellers = new Set([...statements.map(({ sentence }) => sentence), ...this.headlines]);
    this.points = developments.map((development, rank) => {
      const { day } = development;
      const place = day === days?.last ? LATEST : day === days?.first ? FIRST : 1;
      const telling = tellingOf(development, chronicle, day === days?.first);
      return {
        worth: place / (RANK_OFFSET + rank),
        toldBy: (sentence) => (sentence === headlines[rank] ? 1 : telling(sentence)),
      };
    });
    const toll = finalToll(chronicle);
    if (toll) this.points.push({ worth: 1 / (RANK_OFFSET + 1), toldBy: toll });
    const { first, last } = spanOf(chronicle.gists.map((gist) => gist.published)) ?? {
      first: 0,
      last: 0,
    };
    this.length = within01(Math.max((last - first) / 60 - 1, (chronicle.gists.length - 10) / 6));
  }

  /** Whether a sentence tells most of any point. */
  isToldBy(sentence: Sentence): boolean {
    return this.points.some(({ toldBy }) => toldBy(sentence) >= MOST);
  }

  /** The share of the arc that a growing set of these candidates tells. */
  tallyOf(candidates: readonly Sentence[]): CoverageTally {
    const total = sum(this.points.map(({ worth }) => worth));
    const tells = this.points.map(({ worth, toldBy }) =>
      candidates.map((sentence) => (toldBy(sentence) * worth) / total),
    );
    const told = new Float64Array(tells.length);
    const gainOf = (candidate: number): number => {
      let gain = 0;
      for (let i = 0; i < told.length; i++) gain += Math.max(0, tells[i][candidate] - told[i]);
      return gain;
    };
    const add = (candidate: number): number => {
      const gain = gainOf(candidate);
      for (let i = 0; i < told.length; i++) told[i] = Math.max(told[i], tells[i][candidate]);
      return gain;
    };
    const reset = (chosen: readonly number[]): number => {
      told.fill(0);
      return sum(chosen.map(add));
    };
    return { gainOf, add, reset };
  }
}

/** A headline with a lower cosine to a sentence of its report is about something else. */
const SAME_NEWS = 0.3;

/** A quotation or a question teases, and does not tell. */
const TEASING = /^[‘“"']|[?？か]$/;

/** The headline of the report that a development is quoted from, if it tells the same news. */
function headlineOf(
  { picked: [{ sentence }] }: Chosen,
  chronicle: Chronicle,
): Sentence | undefined {
  const headline = chronicle.gistOf.get(sentence.report)?.headline?.sentence;
  const isSame = (likenessToHeadline(sentence, chronicle) ?? 0) >= SAME_NEWS;
  return isSame && headline && isQuotable(headline) ? headline : undefined;
}

/** What follows a dash is mostly a site's name. It cannot be cut, as it may be the claim's source. */
function isQuotable({ text }: Sentence): boolean {
  return !TEASING.test(text) && headlineIn(text) === text;
}

const KEY_WORDS = 5;
/** A development's words come from the reports with this cosine to it, within this many days. */
const RELATED = 0.2;
const FOLLOWING_DAYS = 3;
/** Telling begins and is complete at these shares of what the timeline's own sentence has. */
const HINTED = 0.3;
const TOLD = 0.9;
/** A later report mostly mentions it in passing. The origin, which they all mention, must be told outright. */
const RECALLED = 0.6;

/** A sentence tells a development as far as it has its key words, so a short one can do it all. */
function tellingOf(
  { day, picked: [own], spare }: Chosen,
  chronicle: Chronicle,
  isOrigin: boolean,
): Point["toldBy"] {
  const { vectors, gists, statements, cosinesWithGists } = chronicle;
  const cosines = cosinesWithGists(own.vector);
  const reports = gists.filter(
    ({ published }, i) =>
      cosines[i] > RELATED && published >= day && published <= day + FOLLOWING_DAYS,
  );
  const sources = new Set([own.sentence.report, ...reports.map(({ report }) => report)]);
  const headlines = statements.filter(
    ({ sentence }) => sentence.inTitle && sources.has(sentence.report),
  );
  const { terms, weights } = vectors.sum(
    [own, ...reports, ...headlines].map(({ vector }) => vector),
  );
  const keys = Array.from(topOf(range(terms.length), weights, KEY_WORDS));
  const weightIn = ({ contentWords }: Sentence): number =>
    keys.reduce((total, key) => total + (contentWords.includes(terms[key]) ? weights[key] : 0), 0);
  const leads = spare.filter(({ sentence }) => !isOrigin || sentence.position === 0);
  const outright = new Set([own, ...leads].map(({ sentence }) => sentence));
  const whole = weightIn(own.sentence) || 1;
  return (sentence) => {
    if (sentence.day < day) return 0;
    const isTimely = !isOrigin && sentence.day <= day + FOLLOWING_DAYS;
    const isOwn = outright.has(sentence);
    return (
      (isOwn || isTimely ? 1 : isOrigin ? 0 : RECALLED) *
      within01((weightIn(sentence) / whole - HINTED) / (TOLD - HINTED))
    );
  };
}

/** A story is about deaths if this share of its leads count them. */
const DEADLY = 0.2;

function finalToll({ statements, standingOf }: Chronicle): Point["toldBy"] | null {
  const deadIn = ({ text }: Sentence): number => countsIn(text).get("dead") ?? 0;
  const leads = statements.map((s) => s.sentence).filter((s) => s.position === 0 && !s.inTitle);
  const counting = leads.filter(deadIn);
  const current = counting.filter((lead) => standingOf(lead) !== Standing.outdated);
  if (current.length === 0 || counting.length < DEADLY * leads.length) return null;
  const toll = Math.max(...current.map(deadIn));
  return (sentence) => Number(Math.abs(deadIn(sentence) - toll) <= 0.05 * toll);
}

function within01(value: number): number {
  return Math.min(1, Math.max(0, value));
}
