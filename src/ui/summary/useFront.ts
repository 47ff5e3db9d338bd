import { type Remote, proxy } from "comlink";
import type { SummarySettings } from "../../core/summary/summarize";
import type { Selection } from "../../storage/selections";
import { connect } from "../../workers/connect";
import type { FrontReport, GroupFacts, SummaryApi } from "../../workers/summary.worker";
import { useCorpus } from "../shared/corpus";
import { type Async, useAsync } from "../shared/useAsync";

export type OpenGroup = GroupFacts & { worker: Remote<SummaryApi> };

/** It carries its settings, since it stays on the page while newer ones are worked on. */
export type Front = FrontReport & { settings: SummarySettings };

export function useGroup({ keys }: Selection): Async<OpenGroup> {
  const { id } = useCorpus();
  return useAsync(
    async (signal) => {
      const worker = connect<SummaryApi>(
        new Worker(new URL("../../workers/summary.worker.ts", import.meta.url), { type: "module" }),
        signal,
      );
      return { ...(await worker.open(id, keys)), worker };
    },
    [id, keys],
  );
}

/** The front for some settings, which fills in as generations pass. */
export function useFront({ worker }: OpenGroup, settings: SummarySettings): Async<Front | null> {
  return useAsync<Front | null>(
    async (_, show) => {
      const onFront = proxy((report: FrontReport) => show({ ...report, settings }));
      const report = await worker.search(settings, onFront);
      return report && { ...report, settings };
    },
    [worker, JSON.stringify(settings)],
  );
}
