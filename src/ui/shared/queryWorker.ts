import { moving } from "../../ingest/moving";
import type { BuiltIndex } from "../../storage/openCorpus";
import type { QueryApi } from "../../workers/query.worker";
import type { OpenCorpus } from "./corpus";
import { spareWorker } from "./spareWorker";

type QueryWorker = Pick<OpenCorpus, "query" | "revision" | "size"> & { stop: () => void };

const workers = spareWorker<QueryApi>(
  () => new Worker(new URL("../../workers/query.worker.ts", import.meta.url), { type: "module" }),
);
let handedOver: BuiltIndex | undefined;

/** Loads the worker while its corpus is still being imported. */
export const prepareQueries = workers.prepare;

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
  const { api: query, stop } = workers.take();
  const built = handedOver;
  handedOver = undefined;
  whileOpening.addEventListener("abort", stop);
  const opened = await query.open(id, moving(built));
  whileOpening.removeEventListener("abort", stop);
  return { ...opened, query, stop };
}
