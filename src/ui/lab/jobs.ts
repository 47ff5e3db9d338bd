import type { Remote } from "comlink";
import { useState } from "react";
import {
  type Design,
  type Experiment,
  type Measurement,
  measurementCount,
} from "../../core/evaluate/experiments";
import type { Provenance } from "../../core/evaluate/findingRows";
import { range } from "../../core/math/arrays";
import { runJob } from "../../workers/connect";
import type { LabApi, LabelSource } from "../../workers/lab.worker";
import { useCorpus } from "../shared/corpus";
import { useAsync } from "../shared/useAsync";

/** What the follow-up experiments run on. `key` changes whenever a result could. */
export type Study = Design & Provenance & { key: string; source: LabelSource };

export type Job<Row> = {
  /** Those known so far. */
  rows: readonly Row[];
  /** From 0 to 1. */
  done: number;
  state: "running" | "stopped" | "finished";
  error: Error | null;
  stop: () => void;
  restart: () => void;
};

type Work<Row> = (signal: AbortSignal, show: (rows: Row[], done: number) => void) => Promise<Row[]>;

/** Each worker holds the whole index, so together they hold no more articles than this. */
const ARTICLES_IN_WORKERS = 160_000;
const MOST_WORKERS = 4;
const RESULTS_KEPT = 24;
const NO_ROWS: never[] = [];

/** Finished jobs, so that coming back from another view or screen costs nothing. */
const results = new Map<string, unknown[]>();

export function inWorker<Result>(
  signal: AbortSignal,
  job: (api: Remote<LabApi>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL("../../workers/lab.worker.ts", import.meta.url), {
    type: "module",
  });
  return runJob(worker, signal, job);
}

/** Long work that fills in as it goes and can be stopped. `name` must cover all that it reads. */
export function useJob<Row>(name: string, work: Work<Row>): Job<Row> {
  const { id, revision } = useCorpus();
  const key = `${id} ${revision} ${name}`;
  const [attempt, setAttempt] = useState(0);
  const [stoppedKey, setStoppedKey] = useState<string | null>(null);
  const isStopped = stoppedKey === key;
  const [progress, setProgress] = useState<{ key: string; rows: Row[]; done: number }>();
  const { error } = useAsync(
    async (signal) => {
      if (isStopped || results.has(key)) return;
      const show = (rows: Row[], done: number): void => {
        if (!signal.aborted) setProgress({ key, rows, done });
      };
      results.set(key, await work(signal, show));
      for (const old of [...results.keys()].slice(0, -RESULTS_KEPT)) results.delete(old);
    },
    [key, attempt, isStopped],
  );
  const finished = results.get(key) as Row[] | undefined;
  const current = progress?.key === key ? progress : { rows: NO_ROWS, done: 0 };
  return {
    rows: finished ?? current.rows,
    done: current.done,
    state: finished ? "finished" : isStopped || error ? "stopped" : "running",
    error,
    stop: () => setStoppedKey(key),
    restart() {
      setStoppedKey(null);
      setAttempt(attempt + 1);
    },
  };
}

/** Shares the stories out among a few workers. The findings do not depend on how many. */
export function useExperiment(experiment: Experiment, study: Study): Job<Measurement> {
  const { id, size } = useCorpus();
  return useJob(`${experiment} ${study.key}`, async (signal, show) => {
    const { stories, protocol, settings } = study;
    const total = measurementCount(experiment, stories);
    const room = Math.ceil(ARTICLES_IN_WORKERS / size);
    const workers = Math.min(
      navigator.hardwareConcurrency,
      MOST_WORKERS,
      room,
      stories.length,
      total,
    );
    const largestFirst = stories.toSorted((a, b) => b.articles.length - a.articles.length);
    const failed = new AbortController();
    let measurements: Measurement[] = [];
    const run = async (api: Remote<LabApi>, worker: number): Promise<void> => {
      const share = largestFirst.filter((_, i) => i % workers === worker);
      await api.start(id, experiment, { stories: share, protocol, settings });
      for (let batch = await api.more(); batch.length > 0; batch = await api.more()) {
        measurements = measurements.concat(batch);
        show(measurements, measurements.length / total);
      }
    };
    const ended = AbortSignal.any([signal, failed.signal]);
    await Promise.all(
      range(workers).map((worker) => inWorker(ended, (api) => run(api, worker))),
    ).finally(() => failed.abort());
    return measurements;
  });
}
