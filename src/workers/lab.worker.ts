import { expose } from "comlink";
import type { Archive } from "../core/corpus/archive";
import {
  type Design,
  type Experiment,
  type Measurement,
  measure,
} from "../core/evaluate/experiments";
import {
  type LabStory,
  answeredStories,
  labelColumns,
  labelsIn,
  storiesIn,
} from "../core/evaluate/labels";
import type { References } from "../core/evaluate/references";
import {
  type MethodScore,
  type Protocol,
  type ScoredMember,
  referencedGroups,
  scoreFront,
  scoreSummaries,
} from "../core/evaluate/summaries";
import { type GroupingRow, evaluateGrouping } from "../core/evaluate/topics";
import { SUMMARY_METHODS, type SummaryMethod } from "../core/summary/summarize";
import { openArchive, openCorpus } from "../storage/openCorpus";
import { savedStories } from "../storage/savedStories";
import { throttled } from "./connect";

/** A column's name, or null for the user's answers. */
export type LabelSource = string | null;

export type Labels = {
  /** Every source that gives a story to score. */
  sources: LabelSource[];
  /** The one asked for if it is among them, or else the likeliest. Undefined if none is likely. */
  source: LabelSource | undefined;
  stories: LabStory[];
  /** A column's distinct values, however few articles have them. */
  values: string[];
  categories: number;
};

export type Front = {
  story: string;
  method: SummaryMethod;
  members: Omit<ScoredMember, "sentences">[];
};

/** Measurements travel in batches of about this much work, so that the page redraws seldom. */
const BATCH_MS = 300;

let running: Iterator<Measurement>;

const api = {
  async labels(id: string, wanted: LabelSource | undefined): Promise<Labels> {
    const archive = await openArchive(id);
    const [details, answered] = await Promise.all([
      archive.details(),
      storiesAnswered(id, archive),
    ]);
    const sources: LabelSource[] = labelColumns(details);
    if (answered.length > 0) sources.push(null);
    const source = [wanted, "story", null].find(
      (each) => each !== undefined && sources.includes(each),
    );
    const valuesOf = (column: string): string[] =>
      [...new Set(labelsIn(details, column))].filter(Boolean);
    const found = { sources, source, categories: valuesOf("category").length };
    if (typeof source !== "string") return { ...found, stories: answered, values: [] };
    return {
      ...found,
      stories: storiesIn(details, archive.days, source),
      values: valuesOf(source),
    };
  },

  async start(id: string, experiment: Experiment, design: Design): Promise<void> {
    running = measure((await openCorpus(id)).index, experiment, design);
  },

  /** More of the experiment that `start` began. Empty at its end. */
  more(): Measurement[] {
    const deadline = performance.now() + BATCH_MS;
    const batch: Measurement[] = [];
    do {
      const step = running.next();
      if (step.done) break;
      batch.push(step.value);
    } while (performance.now() < deadline);
    return batch;
  },

  async grouping(
    id: string,
    onProgress: (rows: GroupingRow[], done: number) => void,
  ): Promise<GroupingRow[]> {
    const rows: GroupingRow[] = [];
    return evaluateGrouping(await openCorpus(id), {
      onRow: (row) => rows.push(row),
      onProgress: throttled((done) => onProgress(rows, done)),
    });
  },

  async summaries(
    id: string,
    references: References,
    column: string,
    protocol: Protocol,
    onProgress: (rows: MethodScore[], done: number) => void,
  ): Promise<MethodScore[]> {
    const groups = await referencedGroups(await openArchive(id), references, column);
    const rows: MethodScore[] = [];
    const report = throttled((done: number, total: number) =>
      onProgress(rows, (rows.length + done / total) / protocol.methods.length),
    );
    for (const method of protocol.methods) {
      rows.push(...scoreSummaries(groups, { ...protocol, methods: [method] }, report));
    }
    return rows;
  },

  async fronts(
    id: string,
    references: References,
    column: string,
    protocol: Protocol,
    onProgress: (fronts: Front[], done: number) => void,
  ): Promise<Front[]> {
    const groups = await referencedGroups(await openArchive(id), references, column);
    const report = throttled(onProgress);
    return groups.flatMap((group, i) => {
      report([], i / groups.length);
      return SUMMARY_METHODS.map((method) => ({
        story: group.story,
        method,
        members: scoreFront(group, { ...protocol, method }).map(
          ({ text, objectives, rouge1, rouge2, chosen }) => ({
            text,
            objectives,
            rouge1,
            rouge2,
            chosen,
          }),
        ),
      }));
    });
  },
};

/** The starting article is the user's choice too. What a method found plays no part. */
async function storiesAnswered(id: string, archive: Archive): Promise<LabStory[]> {
  const saved = (await savedStories.list(id)).map(({ name, start, answers }) => ({
    name,
    answers: [...answers, ...("key" in start ? [{ key: start.key, belongs: true }] : [])]
      .map(({ key, belongs }) => ({ article: archive.find(key), belongs }))
      .filter(({ article }) => article >= 0),
  }));
  return answeredStories(saved, archive.days);
}

export type LabApi = typeof api;
expose(api);
