import { MEASURES } from "../follow/paperSettings";
import { mean, range, sum } from "../math/arrays";
import { randomBelow, seededRandom } from "../math/random";
import type { Measurement, Series } from "./experiments";
import { FIGURES, type FigureName } from "./figures";
import type { Scores } from "./follow";

export type Curve = {
  figure: FigureName;
  /** Means over queries, one for each of the figure's values. */
  points: Scores[];
  stories: Measurement[];
  /** The first point with the highest F. It was chosen on the labels, so its F flatters it. */
  best: number;
  /** Mean F when each story is scored at the best point of the others. Null for a lone story. */
  heldOutF: number | null;
};

/** Each table's conditions, with the F that Hojo and Suzuki published where they gave one. */
const TABLES = {
  methods: [
    ["paper", 0.649],
    ["random", 0.604],
    ["similarity", 0.591],
    ["adaptive", null],
  ],
  measures: MEASURES.map((measure) => [measure, null] as const),
  thresholds: MEASURES.map((measure) => [measure, null] as const),
  starts: [
    ["first", 0.649],
    ["any", 0.61],
  ],
  supervised: [
    ["paper", 0.649],
    ["supervised", 0.68],
  ],
} as const;

export type TableName = keyof typeof TABLES;
export type Condition = (typeof TABLES)[TableName][number][0];

/** A mean difference in F and its 95% bootstrap interval. */
export type Difference = { mean: number; low: number; high: number };

export type Column = Scores & {
  condition: Condition;
  published: number | null;
  /** From the first column. Null there, and for a lone story. */
  difference: Difference | null;
};

export type Table = { table: TableName; columns: Column[]; stories: Measurement[] };

const RESAMPLES = 2000;

/** Null until a story has been measured. */
export function curveOf(figure: FigureName, measurements: readonly Measurement[]): Curve | null {
  const stories = storiesOf(figure, measurements);
  if (stories.length === 0) return null;
  const points = meansOf(stories);
  const heldOutF = stories.length > 1 ? meansOf(heldOut(stories))[0].f : null;
  return { figure, points, stories, best: bestOf(points.map(({ f }) => f)), heldOutF };
}

export function tableOf(
  table: TableName,
  measurements: readonly Measurement[],
  seed: number,
): Table | null {
  const measured = storiesOf(table, measurements);
  const stories = table === "thresholds" ? tuneEachMeasure(measured) : measured;
  if (stories.length === 0) return null;
  const columns = meansOf(stories).map((scores, column) => {
    const [condition, published] = TABLES[table][column];
    const compares = column > 0 && stories.length > 1;
    return {
      ...scores,
      condition,
      published,
      difference: compares ? differenceOf(stories, column, seed) : null,
    };
  });
  return { table, columns, stories };
}

/** Each condition's mean over all the queries of some stories. */
export function meansOf(stories: readonly Measurement[]): Scores[] {
  const queries = sum(stories.map((story) => story.queries));
  return stories[0].scores.map((_, condition) => {
    const meanOf = (score: keyof Scores): number =>
      stories.reduce((total, each) => total + each.queries * each.scores[condition][score], 0) /
      queries;
    return { precision: meanOf("precision"), recall: meanOf("recall"), f: meanOf("f") };
  });
}

/** In the order of their names, so that no sum depends on which worker finished first. */
export function storiesOf(series: Series, measurements: readonly Measurement[]): Measurement[] {
  return measurements
    .filter((measurement) => measurement.series === series)
    .sort((a, b) => (a.story < b.story ? -1 : 1));
}

function bestOf(values: readonly number[]): number {
  const highest = Math.max(...values);
  return values.findIndex((value) => value > highest - 1e-9);
}

/** Each story's scores under the condition that is best for all the other stories. */
function heldOut(stories: readonly Measurement[]): Measurement[] {
  const queries = sum(stories.map((story) => story.queries));
  const totals = meansOf(stories).map(({ f }) => f * queries);
  return stories.map((story) => {
    const others = totals.map((total, i) => total - story.queries * story.scores[i].f);
    return { ...story, scores: [story.scores[bestOf(others)]] };
  });
}

/** The measures have different scales, so each gets its own threshold, chosen on other stories. */
function tuneEachMeasure(stories: readonly Measurement[]): Measurement[] {
  if (stories.length < 2) return [];
  const width = FIGURES.figure4.values.length;
  const tuned = MEASURES.map((_, i) =>
    heldOut(
      stories.map((each) => ({ ...each, scores: each.scores.slice(i * width, (i + 1) * width) })),
    ),
  );
  return stories.map((story, i) => ({ ...story, scores: tuned.map((all) => all[i].scores[0]) }));
}

/** Whole stories are resampled, because queries from one story are not independent. */
function differenceOf(stories: readonly Measurement[], column: number, seed: number): Difference {
  const gains = stories.map(({ queries, scores }) => queries * (scores[column].f - scores[0].f));
  const weights = stories.map(({ queries }) => queries);
  const random = seededRandom(seed);
  const means = Float64Array.from(range(RESAMPLES), () => {
    let gain = 0;
    let weight = 0;
    for (let draw = 0; draw < gains.length; draw++) {
      const story = randomBelow(random, gains.length);
      gain += gains[story];
      weight += weights[story];
    }
    return gain / weight;
  }).sort();
  const tail = RESAMPLES * 0.025;
  return { mean: mean(gains) / mean(weights), low: means[tail], high: means[RESAMPLES - 1 - tail] };
}
