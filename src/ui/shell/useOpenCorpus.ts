import { useEffect, useMemo } from "react";
import { getCorpus } from "../../storage/corpora";
import { canOpen, isUpToDate } from "../../storage/freshness";
import type { CorpusRecord } from "../../storage/schema";
import { importJob } from "../files/importJob";
import { job } from "../files/jobs";
import { attempt } from "../shared/attempt";
import type { OpenCorpus } from "../shared/corpus";
import { openQueryWorker } from "../shared/queryWorker";
import { useStore } from "../shared/store";
import { useAsync, useStored } from "../shared/useAsync";

type Opening = {
  record?: CorpusRecord;
  corpus: OpenCorpus | null;
  error: Error | null;
  isIndexing: boolean;
};

/** Keeps a query worker on the corpus's latest snapshot, and has a stale snapshot rebuilt. */
export function useOpenCorpus(id: string): Opening {
  const stored = useStored("corpora", () => getCorpus(id), [id]);
  const record = stored.value;
  const isBusy = useStore(job)?.corpus === id;
  const isStale = record !== undefined && !isUpToDate(record) && !isBusy;
  const refresh = useAsync(
    async (signal) => (isStale ? importJob(signal, (api) => api.refreshIndex(id)) : undefined),
    [id, isStale],
  );

  const revision = record && canOpen(record) ? record.snapshot?.revision : undefined;
  const opened = useAsync((signal) => openQueryWorker(id, revision, signal), [id, revision]);
  const worker = opened.value;
  // The old worker serves until the new one is ready.
  useEffect(() => worker?.stop, [worker]);
  useEffect(() => {
    // An older snapshot can still be read when there is no room to build a newer one.
    if (refresh.error && revision) attempt(Promise.reject(refresh.error));
  }, [refresh.error, revision]);

  const corpus = useMemo(() => {
    if (!record || !worker) return null;
    const { name, sample, span } = record;
    return {
      id,
      name,
      sample,
      span,
      size: worker.size,
      revision: worker.revision,
      query: worker.query,
    };
  }, [id, record, worker]);
  const error = stored.error ?? opened.error ?? (revision ? null : refresh.error);
  return { record, corpus, error, isIndexing: record !== undefined && !revision };
}
