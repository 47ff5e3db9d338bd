import type { ReactNode } from "react";
import { listCorpora } from "../../storage/corpora";
import { job, lastImport, startCorpus } from "../files/jobs";
import { attempt } from "../shared/attempt";
import { type Language, useMessages } from "../shared/language";
import { useStore } from "../shared/store";
import { messages } from "./messages";

type Props = {
  sample: Language;
  className?: string;
  /** Called with the sample's corpus, which is imported first if it is not stored yet. */
  onReady: (corpus: string) => void | Promise<void>;
  children: ReactNode;
};

export function SampleButton({ sample, className, onReady, children }: Props): ReactNode {
  const { sampleNames } = useMessages(messages);
  return (
    <button
      className={className}
      disabled={useStore(job) !== null}
      onClick={() => attempt(sampleCorpus(sample, sampleNames[sample]).then(onReady))}
    >
      {children}
    </button>
  );
}

async function sampleCorpus(sample: Language, name: string): Promise<string> {
  const stored = (await listCorpora()).find((each) => each.sample === sample && each.snapshot);
  if (stored) return stored.id;
  const path = `samples/${sample}.jsonl`;
  const file = { name: path, blob: await (await fetch(path)).blob(), options: {} };
  const started = await startCorpus([file], { name, sample });
  if ("rejected" in started) throw new Error(`${path} holds no articles`);
  lastImport.set(null);
  return started.corpus;
}
