import { type Remote, wrap } from "comlink";
import { fault } from "../ingest/faults";
import { guardAgainst } from "../ingest/guard";

/** Rejects when the worker fails to load, throws outside a call, or is stopped by `signal`. */
export function deathOf(worker: Worker, signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const end = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      end(fault("WorkerDied"));
    });
    if (signal.aborted) end(signal.reason);
    signal.addEventListener("abort", () => end(signal.reason));
  });
}

/**
 * A Comlink face whose calls reject when the worker dies, rather than wait for ever. Aborting
 * `signal` terminates the worker, which is how long jobs are cancelled.
 */
export function connect<Api>(worker: Worker, signal: AbortSignal): Remote<Api> {
  type Calls = Record<string | symbol, (...args: unknown[]) => Promise<unknown>>;
  const remote = wrap(worker) as unknown as Calls;
  const guard = guardAgainst(deathOf(worker, signal));
  const call =
    (name: string | symbol) =>
    (...args: unknown[]) =>
      guard(remote[name](...args));
  // Without `then`, it can be the result of a promise.
  return new Proxy(
    {},
    { get: (_, name) => (name === "then" ? undefined : call(name)) },
  ) as Remote<Api>;
}

/** Runs one job in a worker of its own, which ends with the job or when `signal` aborts. */
export async function runJob<Api, Result>(
  worker: Worker,
  signal: AbortSignal,
  job: (api: Remote<Api>) => Promise<Result>,
): Promise<Result> {
  const finished = new AbortController();
  try {
    return await job(connect<Api>(worker, AbortSignal.any([signal, finished.signal])));
  } finally {
    finished.abort();
  }
}

const REPORT_EVERY_MS = 80;

/** In a worker: passes on a few reports a second and drops the rest, so the page is not flooded. */
export function throttled<Args extends unknown[]>(
  report: (...args: Args) => unknown,
): (...args: Args) => void {
  let last = -Infinity;
  return (...args) => {
    if (performance.now() - last < REPORT_EVERY_MS) return;
    last = performance.now();
    void report(...args);
  };
}
