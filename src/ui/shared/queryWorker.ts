import { moving } from "../../ingest/moving";
import type { BuiltIndex } from "../../storage/openCorpus";
import { connect } from "../../workers/connect";
import type { QueryApi } from "../../workers/query.worker";
import type { OpenCorpus } from "./corpus";

type Started = Pick<OpenCorpus, "query"> & { stop: () => void };
type QueryWorker = Started & Pick<OpenCorpus, "revision" | "size">;

let spare: Started | undefined;
let handedOver: BuiltIndex | undefined;

function start(): Started {
  const life = new AbortController();
  const worker = new Worker(new URL("../../workers/query.worker.ts", import.meta.url), {
    type: "module",
  });
  return { query: connect<QueryApi>(worker, life.signal), stop: () => life.abort() };
}

/** Loads the worker ahead of the corpus that it will open. */
export function prepareQueries(): void {
  spare ??= start();
}

/** Gives the index that an import has just built to the next worker, which is about to open. */
export function handOver(index: BuiltIndex | undefined): void {
  handedOver = index;
}

export async function openQueryWorker(
  id: string,
  revision: string | undefined,
  whileOpening: AbortSignal,
): Promise<QueryWorker | null> {
  if (revision === undefined) return null;
  const { query, stop } = spare ?? start();
  const built = handedOver;
  spare = handedOver = undefined;
  whileOpening.addEventListener("abort", stop);
  const opened = await query.open(id, moving(built));
  whileOpening.removeEventListener("abort", stop);
  return { ...opened, query, stop };
}
