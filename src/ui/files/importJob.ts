import type { Remote } from "comlink";
import { connect } from "../../workers/connect";
import type { ImportApi } from "../../workers/import.worker";

type Started = { api: Remote<ImportApi>; stop: () => void };

let spare: Started | null = null;

function start(): Started {
  const life = new AbortController();
  const worker = new Worker(new URL("../../workers/import.worker.ts", import.meta.url), {
    type: "module",
  });
  return { api: connect<ImportApi>(worker, life.signal), stop: () => life.abort() };
}

/** Loads the workers while the user is still choosing files. Returns a function that lets them go. */
export function prepareImport(): () => void {
  spare ??= start();
  return () => {
    spare?.stop();
    spare = null;
  };
}

/** Runs one job in an import worker of its own. Aborting `signal` cancels it. */
export async function importJob<T>(
  signal: AbortSignal,
  work: (api: Remote<ImportApi>) => Promise<T>,
): Promise<T> {
  const { api, stop } = spare ?? start();
  spare = null;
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
