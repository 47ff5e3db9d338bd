import { type ReactNode, Suspense, lazy, useEffect, useState } from "react";
import type { ImportedFile } from "../../ingest/pipeline";
import type { DroppedFile } from "../../ingest/tasks";
import { deleteAbandonedRestores, listCorpora } from "../../storage/corpora";
import { openArchive } from "../../storage/openCorpus";
import { DropZone } from "../files/DropZone";
import { job, lastImport, startCorpus } from "../files/jobs";
import { attempt } from "../shared/attempt";
import { useLanguage, useMessages } from "../shared/language";
import { ErrorNotice, Notice } from "../shared/Notice";
import { handOver } from "../shared/queryWorker";
import { hrefOf, navigate, route } from "../shared/route";
import { useStore } from "../shared/store";
import { useStored } from "../shared/useAsync";
import { messages } from "./messages";
import { SampleButton } from "./SampleButton";
import { SavedCorpora } from "./SavedCorpora";
import "./start.css";

const ImportReport = lazy(async () => ({
  default: (await import("../imports/ImportReport")).ImportReport,
}));

type Rejected = { dropped: DroppedFile[]; reports: ImportedFile[] };

export function StartScreen(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const corpora = useStored("corpora", listCorpora, []);
  const running = useStore(job);
  const [rejected, setRejected] = useState<Rejected | null>(null);
  useEffect(() => {
    // If storage is unavailable, the list of corpora says so.
    deleteAbandonedRestores().catch(() => {});
  }, []);

  async function start(dropped: DroppedFile[]): Promise<void> {
    setRejected(null);
    const started = await startCorpus(dropped, { name: nameOf(dropped, t.andMore) });
    if ("rejected" in started) return setRejected({ dropped, reports: started.rejected });
    const hasQuestion = lastImport.get()?.files.some(({ report }) => report.question);
    if (route.get().corpus !== null) return;
    handOver(started.index);
    navigate(hrefOf(hasQuestion ? "files" : "follow", {}, started.corpus));
  }

  const otherLanguage = language === "en" ? "ja" : "en";
  return (
    <div className="page start">
      <header>
        <h1>{t.promise}</h1>
        <p>{t.explanation}</p>
      </header>
      {corpora.error && <ErrorNotice error={corpora.error} />}
      <div className="stack">
        <DropZone onFiles={start} />
        <p className="muted privacy">{t.privacy}</p>
      </div>
      {rejected && (
        <div className="stack">
          <Notice tone="warning">{t.nothingRead}</Notice>
          <Suspense>
            <ImportReport
              files={rejected.reports}
              busy={running !== null}
              onCorrect={({ number }, options) =>
                attempt(
                  start(rejected.dropped.with(number, { ...rejected.dropped[number], options })),
                )
              }
            />
          </Suspense>
        </div>
      )}
      <div className="row samples">
        <SampleButton sample={language} onReady={followFirstArticle}>
          {t.trySample}
        </SampleButton>
        <SampleButton sample={otherLanguage} className="quiet" onReady={followFirstArticle}>
          {t.otherSample}
        </SampleButton>
        <p className="muted small">{t.sampleNote}</p>
      </div>
      <SavedCorpora corpora={corpora.value?.filter(({ id }) => id !== running?.corpus) ?? []} />
    </div>
  );
}

async function followFirstArticle(corpus: string): Promise<void> {
  navigate(hrefOf("follow", { article: (await openArchive(corpus)).key(0) }, corpus));
}

/** The dropped folder's name, or else the first file's. */
function nameOf(files: DroppedFile[], andMore: (name: string, others: number) => string): string {
  const [first] = files[0].name.split("/");
  if (files.every(({ name }) => name.startsWith(`${first}/`))) return first;
  const stem = first.replace(/(?<=.)(\.[a-z][a-z0-9]{1,6}){1,2}$/i, "");
  return files.length === 1 ? stem : andMore(stem, files.length - 1);
}
