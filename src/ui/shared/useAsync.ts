import { type DependencyList, useEffect, useState } from "react";
import { type Topic, watch } from "../../storage/changes";

export type Async<T> = {
  /** The newest result. It stays while the next one is worked out, so nothing flickers. */
  value: T | undefined;
  error: Error | null;
  pending: boolean;
};

/**
 * Runs `task` whenever `inputs` change. The latest run wins: an earlier one has its signal aborted
 * and its answers dropped. `show` puts up a partial result on the way.
 */
export function useAsync<T>(
  task: (signal: AbortSignal, show: (partial: T) => void) => Promise<T>,
  inputs: DependencyList,
): Async<T> {
  const [state, setState] = useState<Omit<Async<T>, "pending"> & { answers?: DependencyList }>({
    value: undefined,
    error: null,
  });
  useEffect(() => {
    const stop = new AbortController();
    let isDone = false;
    const show = (value: T): void => {
      // A partial result travels on its own channel, and may arrive after the final one.
      if (!stop.signal.aborted && !isDone) setState({ value, error: null });
    };
    const end = (outcome: { value: T } | { error: Error }): void => {
      isDone = true;
      if (stop.signal.aborted) return;
      setState(({ value }) => ({ value, error: null, ...outcome, answers: inputs }));
    };
    task(stop.signal, show).then(
      (value) => end({ value }),
      (error: unknown) => end({ error: asError(error) }),
    );
    return () => stop.abort();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what the task reads
  }, inputs);
  const pending = !state.answers?.every((input, i) => Object.is(input, inputs[i]));
  return { value: state.value, error: pending ? null : state.error, pending };
}

/** `useAsync` for stored data: it loads again when this tab or another changes that data. */
export function useStored<T>(
  topic: Topic,
  load: () => Promise<T>,
  inputs: DependencyList,
): Async<T> {
  const [changes, setChanges] = useState(0);
  useEffect(() => watch(topic, () => setChanges((count) => count + 1)), [topic]);
  return useAsync(load, [changes, ...inputs]);
}

export function asError(error: unknown): Error {
  return error instanceof Error ? error : new Error(String(error));
}
