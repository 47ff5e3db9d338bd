import type { Renaming } from "../../core/topics/renaming";
import { workStore } from "../../storage/work";
import { attempt } from "../shared/attempt";
import { type Async, useStored } from "../shared/useAsync";

export type TopicWork = {
  stopWords: string[];
  renamings: Renaming[];
  /** The route's settings when the whole corpus was last shown. */
  settings: Record<string, string>;
};

const NO_WORK: TopicWork = { stopWords: [], renamings: [], settings: {} };

const store = workStore<TopicWork>("topics");
const ID = "own";

export function useTopicWork(corpus: string): Async<TopicWork> {
  return useStored("work", async () => (await store.get(corpus, ID)) ?? NO_WORK, [corpus]);
}

export function changeWork(corpus: string, change: (work: TopicWork) => Partial<TopicWork>): void {
  attempt(store.update(corpus, ID, (work = NO_WORK) => ({ ...work, ...change(work) })));
}
