import type { Remote } from "comlink";
import type { ImportApi } from "../../workers/import.worker";
import { spareWorker } from "../shared/spareWorker";

const workers = spareWorker<ImportApi>(
  () => new Worker(new URL("../../workers/import.worker.ts", import.meta.url), { type: "module" }),
);

/** Loads the workers while the user is still choosing files. */
export const prepareImport = workers.prepare;

/** Runs one job in an import worker of its own. Aborting `signal` cancels it. */
export async function importJob<T>(
  signal: AbortSignal,
  work: (api: Remote<ImportApi>) => Promise<T>,
): Promise<T> {
  const { api, stop } = workers.take();
  signal.addEventListener("abort", stop);
  try {
    const result = await work(api);
    // Only a cache is at stake by then, so a failure goes unmentioned.
    api.finish().then(stop, stop);
    return result;
  } catch (error) {
    stop();
    throw error;
  }
}
