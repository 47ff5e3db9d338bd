import type { Design, Experiment, Measurement } from "./experiments";
import { FIGURES, FIGURE_NAMES } from "./figures";
import { type Curve, type Table, type TableName, curveOf, tableOf } from "./findings";

/** A line of `zokuho evaluate sweeps`, and of the Lab's CSV files. */
export type Row = Record<string, string | number | boolean | null>;

/** What it takes to repeat a result: where the labels came from, and the design. */
export type Provenance = Omit<Design, "stories"> & { labels: string };

export const TABLES_OF: Record<Experiment, TableName[]> = {
  figures: [],
  methods: ["methods"],
  measures: ["measures", "thresholds"],
  starts: ["starts"],
  supervised: ["supervised"],
  settings: [],
};

/** The others choose their own starting articles. */
export function usesProtocol(name: Experiment | TableName): boolean {
  return name !== "starts" && name !== "supervised";
}

/** Every point and row of an experiment. */
export function experimentRows(
  experiment: Experiment,
  measurements: readonly Measurement[],
  provenance: Provenance,
): Row[] {
  const curves = FIGURE_NAMES.flatMap((figure) => curveOf(figure, measurements) ?? []);
  const tables = TABLES_OF[experiment].flatMap(
    (table) => tableOf(table, measurements, provenance.settings.seed) ?? [],
  );
  return stamped([...curves.flatMap(curveRows), ...tables.flatMap(tableRows)], provenance);
}

/** Adds the provenance to each row, but for the settings that the row itself varies. */
export function stamped(rows: Row[], { settings, ...source }: Provenance): Row[] {
  return rows.map((row) => ({ ...row, ...source, ...settings, ...row }));
}

/** The mean curve, in which `story` is null, and then each story's own. */
export function curveRows(curve: Curve): Row[] {
  const { figure, points, best, heldOutF, stories } = curve;
  const { setting, values, fixed } = FIGURES[figure];
  const pointAt = (i: number, story: string | null): Row => ({
    series: figure,
    story,
    setting,
    value: values[i],
    ...fixed,
    [setting]: values[i],
  });
  const means = points.map((scores, i) => ({
    ...pointAt(i, null),
    ...scores,
    best: i === best,
    heldOutF: i === best ? heldOutF : null,
  }));
  const own = ({ story, scores }: Measurement): Row[] =>
    scores.map((each, i) => ({ ...pointAt(i, story), ...each }));
  return [...means, ...stories.flatMap(own)];
}

/** The means, in which `story` is null, and then each story's scores. */
export function tableRows({ table, columns, stories }: Table): Row[] {
  const means = columns.map(({ condition, difference, ...scores }) => ({
    series: table,
    story: null,
    condition,
    ...scores,
    difference: difference?.mean ?? null,
    low: difference?.low ?? null,
    high: difference?.high ?? null,
  }));
  const own = stories.flatMap(({ story, scores }) =>
    scores.map((each, i) => ({ series: table, story, condition: columns[i].condition, ...each })),
  );
  const rows = [...means, ...own];
  return usesProtocol(table) ? rows : rows.map((row) => ({ ...row, protocol: null }));
}
