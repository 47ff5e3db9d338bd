// How screens get data: stored records and analyses, both through the bridge.
import {
  QueryClient,
  keepPreviousData,
  notifyManager,
  queryOptions,
  useQuery,
} from "@tanstack/react-query";
import { useState } from "react";
import type { AnalysisName, PartialOf, ResultOf, SettingsOf } from "../../engine/analyses";
import { type Progress, settingsText } from "../../engine/analysis";
import { bridge } from "../../workers/bridge";
import { useCorpus } from "./corpus";

/** It holds only what is on the page, since the engine has the cache. Nothing here needs a network. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      gcTime: 0,
      staleTime: Infinity,
      retry: false,
      networkMode: "always",
      structuralSharing: false,
    },
  },
});
// By default a result would wait for a timer before it is drawn.
notifyManager.setScheduler(queueMicrotask);

export function reloadStored(): void {
  // A first load that is under way may have missed the change, and would not be started again.
  const stored = { queryKey: ["stored"] };
  void queries.cancelQueries(stored).then(() => queries.invalidateQueries(stored));
}
bridge.watch((change) => change === "corpora" && reloadStored());

export type Loaded<Value> = { value: Value | undefined; error: Error | null };

/** Loads again when this tab or another changes a corpus. `name` must cover all that `load` reads. */
export function useStored<Value>(name: unknown[], load: () => Promise<Value>): Loaded<Value> {
  const { data, error } = useQuery({ queryKey: ["stored", ...name], queryFn: load });
  return { value: data, error };
}

/** Runs these analyses again wherever they are on screen. Their old results stay meanwhile. */
export function askAgain(revision: string, names: AnalysisName[]): Promise<void> {
  return queries.invalidateQueries({
    predicate: ({ queryKey: [of, , name] }) =>
      of === revision && names.some((each) => each === name),
  });
}

export type Analysed<Result, Partial = unknown> = Progress<Partial> & {
  /** The newest result. It stays while the next is worked out, so nothing flickers. */
  value: Result | undefined;
  /** `value` is of the present settings only when this is "finished". */
  state: "idle" | "running" | "stopped" | "finished";
  error: Error | null;
  stop(this: void): void;
  /** After a stop or an error. */
  restart(this: void): void;
};

/**
 * Runs an analysis whenever its settings change, or not at all while they are undefined. The latest
 * run wins: an earlier one is aborted, and so is one whose component leaves the page.
 * @param isEager starts it as the page begins to render, so that the two go on side by side
 */
export function useAnalysis<Name extends AnalysisName>(
  name: Name,
  settings: SettingsOf<Name> | undefined,
  { isEager = false } = {},
): Analysed<ResultOf<Name>, PartialOf<Name>> {
  const { revision, wordLists, analyse } = useCorpus();
  const key = settings === undefined ? null : settingsText(settings);
  const [stoppedKey, setStoppedKey] = useState<string>();
  const isStopped = stoppedKey === key;
  if (stoppedKey !== undefined && !isStopped) setStoppedKey(undefined);
  const [progress, setProgress] = useState<Progress<PartialOf<Name>> & { key: typeof key }>();
  const query = queryOptions({
    queryKey: [revision, wordLists, name, isStopped ? null : key],
    enabled: key !== null && !isStopped,
    placeholderData: keepPreviousData,
    queryFn: async ({ signal }) => ({
      result: await analyse(name, settings as SettingsOf<Name>, {
        signal,
        onProgress: (latest) => signal.aborted || setProgress({ ...latest, key }),
      }),
    }),
  });
  if (isEager && query.enabled && !queries.getQueryState(query.queryKey)) {
    void queries.prefetchQuery(query);
  }
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery(query);
  const failure = isFetching ? null : error;
  const isFinished = data !== undefined && !isPlaceholderData;
  const { done, partial } =
    progress?.key === key && !isFinished ? progress : { done: undefined, partial: undefined };
  return {
    value: data?.result,
    done,
    partial,
    error: failure,
    state:
      key === null
        ? "idle"
        : isFinished
          ? "finished"
          : isStopped || failure
            ? "stopped"
            : "running",
    stop: () => setStoppedKey(key ?? undefined),
    restart: () => (isStopped ? setStoppedKey(undefined) : void refetch()),
  };
}
