import { type Remote, proxy } from "comlink";
import { useEffect, useRef } from "react";
import type { Glimpse } from "../../core/topics/lda/topics";
import type { Overview } from "../../core/topics/overview";
import { connect } from "../../workers/connect";
import type { Job, TopicsApi } from "../../workers/topics.worker";
import { useAsync } from "../shared/useAsync";

export type Found = { job: Job; overview: Overview; worker: Remote<TopicsApi> };

export type Running = { done?: number; glimpses: Glimpse[] };

export type Search = { found: Found | undefined; running: Running | null; error: Error | null };

type State = { found?: Found; running: Running | null };

/** A dragged slider asks for a job at every step, and each would open the corpus. */
const SETTLE_MS = 200;

/**
 * Runs each job in a worker of its own, or none if `job` is null. The last result stays, and so does
 * the worker that answers for it, until another is ready.
 */
export function useThemes(job: Job | null): Search {
  const shown = useRef<{ found: Found; life: AbortController }>(null);
  useEffect(() => () => shown.current?.life.abort(), []);
  const { value, error, pending } = useAsync<State>(
    async (signal, show) => {
      const found = shown.current?.found;
      if (!job) return { found, running: null };
      let running: Running = { glimpses: [] };
      const report = (change: Partial<Running>): void =>
        show({ found, running: (running = { ...running, ...change }) });
      report({});
      if (found) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      signal.throwIfAborted();

      const life = new AbortController();
      const cancel = (): void => life.abort();
      signal.addEventListener("abort", cancel);
      const worker = connect<TopicsApi>(
        new Worker(new URL("../../workers/topics.worker.ts", import.meta.url), { type: "module" }),
        life.signal,
      );
      const overview = await worker.find(
        job,
        proxy((done: number) => report({ done })),
        proxy((glimpse: Glimpse) => report({ glimpses: [...running.glimpses, glimpse] })),
      );
      signal.removeEventListener("abort", cancel);
      shown.current?.life.abort();
      shown.current = { found: { job, overview, worker }, life };
      return { found: shown.current.found, running: null };
    },
    [JSON.stringify(job)],
  );
  const running = job && pending ? (value?.running ?? { glimpses: [] }) : null;
  return { found: value?.found, running, error };
}
