import { type ReactNode, useState } from "react";
import type { ReadOptions } from "../../formats/reading";
import type { ImportedFile } from "../../ingest/pipeline";
import type { DroppedFile } from "../../ingest/tasks";
import { isBackup } from "../../storage/backupFormat";
import { getCorpus, listFiles, updateCorpus } from "../../storage/corpora";
import { ImportReport } from "../imports/ImportReport";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { Dialog } from "../shared/Dialog";
import { useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { Notice } from "../shared/Notice";
import { useStore } from "../shared/store";
import { useStored } from "../shared/useAsync";
import { DropZone } from "./DropZone";
import { addFiles, backUp, fileInHand, job, readAgain } from "./jobs";
import { messages } from "./messages";
import { askFor } from "./pickFiles";

type Correction = { file: ImportedFile; options: ReadOptions };

export default function FilesScreen(): ReactNode {
  const t = useMessages(messages);
  const shared = useMessages(common);
  const { id, name } = useCorpus();
  const files = useStored("corpora", () => listFiles(id), [id]).value ?? [];
  const unfinished = useStored("corpora", () => getCorpus(id), [id]).value?.unfinished ?? [];
  const isBusy = useStore(job) !== null;
  const [waiting, setWaiting] = useState<Correction | null>(null);
  const [refusal, setRefusal] = useState("");

  async function add(dropped: DroppedFile[]): Promise<void> {
    if (await isBackup(dropped[0].blob)) setRefusal(t.backupHere);
    else await addFiles(id, dropped);
  }

  async function correct({ file, options }: Correction, blob: Blob | undefined): Promise<void> {
    const { name: fileName } = file.report;
    setWaiting(blob ? null : { file, options });
    if (!blob) return;
    if (blob.size !== file.size) return setRefusal(t.otherFile(fileName));
    const isApplied = await readAgain(id, { name: fileName, number: file.number, blob, options });
    if (!isApplied) setRefusal(t.notApplied);
  }

  return (
    <div className="page stack">
      <h1>{t.title}</h1>
      <DropZone adding onFiles={add} />
      {unfinished.length > 0 && !isBusy && (
        <Notice
          actions={
            <button onClick={() => attempt(updateCorpus(id, { unfinished: [] }))}>
              {t.forget}
            </button>
          }
        >
          <strong>{t.unfinished}</strong>{" "}
          {unfinished
            .slice(0, 20)
            .map((file) => file.name)
            .join(", ")}
        </Notice>
      )}
      <section className="panel stack">
        <h2>{t.backupTitle}</h2>
        <p className="muted">{t.backupNote}</p>
        <div className="row">
          <button disabled={isBusy} onClick={() => attempt(backUp(id, name))}>
            {t.backUp}
          </button>
        </div>
      </section>
      <ImportReport
        files={files}
        busy={isBusy}
        onCorrect={(file, options) =>
          attempt(correct({ file, options }, fileInHand(id, file.report.name, file.size)))
        }
      />
      {waiting && (
        <Dialog title={t.needFile(waiting.file.report.name)} onClose={() => setWaiting(null)}>
          <div className="row">
            <button
              className="primary"
              onClick={() =>
                attempt(askFor("file").then((chosen) => correct(waiting, chosen.at(0)?.blob)))
              }
            >
              {t.choose}
            </button>
            <button onClick={() => setWaiting(null)}>{shared.cancel}</button>
          </div>
        </Dialog>
      )}
      {refusal && (
        <Dialog title={refusal} onClose={() => setRefusal("")}>
          <button onClick={() => setRefusal("")}>{shared.close}</button>
        </Dialog>
      )}
    </div>
  );
}
