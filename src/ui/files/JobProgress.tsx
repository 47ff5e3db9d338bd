import type { ReactNode } from "react";
import { useMessages } from "../shared/language";
import { Progress } from "../shared/Progress";
import type { Job } from "./jobs";
import { messages } from "./messages";

export function JobProgress({ job: { kind, done, articles, cancel } }: { job: Job }): ReactNode {
  const t = useMessages(messages);
  const isIndexing = done >= 1 && kind !== "backup";
  const label = articles === 0 ? t.starting : isIndexing ? t.indexing(articles) : t[kind](articles);
  return <Progress label={label} done={done} onCancel={cancel} />;
}
