import { type DayRange, UNDATED, spanOf } from "../corpus/days";
import { range } from "../math/arrays";
import { type Themes, leadingTheme, massesOf } from "./themes";

/** Some days, and how many assigned articles are dated within them. */
export type Period = DayRange & { articles: number };

export type ThemeLine = {
  words: string[];
  /** The articles that it leads. */
  size: number;
  /** Of the assigned articles. An LDA topic counts its part of each. */
  share: number;
  /** The same share within each period, or 0 where a period has no articles. */
  shares: number[];
};

export type Overview = {
  articles: number;
  unassigned: number;
  /** Assigned, but in no period: undated, or far from the rest. */
  uncharted: number;
  periods: Period[];
  themes: ThemeLine[];
};

const MOST_PERIODS = 48;
/** At most this share of the articles at either end is left off the time axis. */
const STRAY_SHARE = 0.005;
/** Fewer articles a period than this would make every share 0 or 1. */
const ARTICLES_A_PERIOD = 8;

/** Each theme's size, and its share over time. `days` is by article number. */
export function overviewOf(themes: Themes, days: Int32Array): Overview {
  const { articles, shares } = themes;
  const assigned = range(articles.length).filter((row) => leadingTheme(themes, row) >= 0);
  const dayOf = (row: number): number => days[articles[row]];
  const axis = axisOf(assigned.map(dayOf));
  const charted = assigned.filter((row) => axis && isWithin(dayOf(row), axis));
  const periods = axis ? periodsOf(axis, charted.length) : [];
  const masses = massesOf(shares, themes.words.length);
  const lines = themes.words.map((words, theme) => ({
    words,
    size: 0,
    share: masses[theme] / assigned.length,
    shares: periods.map(() => 0),
  }));
  for (const row of assigned) lines[leadingTheme(themes, row)].size++;
  for (const row of charted) {
    const { first, last } = periods[0];
    const period = Math.floor((dayOf(row) - first) / (last - first + 1));
    periods[period].articles++;
    for (let at = shares.offsets[row]; at < shares.offsets[row + 1]; at++) {
      lines[shares.columns[at]].shares[period] += shares.values[at];
    }
  }
  for (const line of lines) {
    line.shares = line.shares.map((mass, period) => mass / Math.max(1, periods[period].articles));
  }
  return {
    articles: articles.length,
    unassigned: articles.length - assigned.length,
    uncharted: assigned.length - charted.length,
    periods,
    themes: lines,
  };
}

export function isWithin(day: number, { first, last }: DayRange): boolean {
  return day >= first && day <= last;
}

/** The span of the days, less any few strays that would squeeze the rest into a corner. */
function axisOf(days: number[]): DayRange | null {
  const sorted = Int32Array.from(days.filter((day) => day !== UNDATED)).sort();
  const strays = Math.floor(STRAY_SHARE * sorted.length);
  const bulk = spanOf(sorted.subarray(strays, sorted.length - strays));
  if (!bulk) return null;
  const margin = (bulk.last - bulk.first) / 4;
  const near = { first: bulk.first - margin, last: bulk.last + margin };
  return spanOf(sorted.filter((day) => isWithin(day, near)));
}

/** Of equal length but for the last. Longer ones are whole weeks, so that weekends weigh alike. */
function periodsOf(span: DayRange, articles: number): Period[] {
  const most = Math.min(MOST_PERIODS, Math.ceil(articles / ARTICLES_A_PERIOD));
  const length = span.last - span.first + 1;
  const shortest = Math.ceil(length / most);
  const width = shortest > 3 ? 7 * Math.ceil(shortest / 7) : shortest;
  return range(Math.ceil(length / width)).map((period) => {
    const first = span.first + period * width;
    return { first, last: Math.min(span.last, first + width - 1), articles: 0 };
  });
}
