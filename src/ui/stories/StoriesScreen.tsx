import { type Remote, proxy } from "comlink";
import { type ReactNode, useState } from "react";
import { connect } from "../../workers/connect";
import type { StoriesApi, StoryCounts } from "../../workers/stories.worker";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { download } from "../shared/download";
import { useMessages } from "../shared/language";
import { Menu } from "../shared/Menu";
import { common } from "../shared/messages";
import { Empty, ErrorNotice } from "../shared/Notice";
import { Progress } from "../shared/Progress";
import { openSelection } from "../shared/selection";
import { useAsync } from "../shared/useAsync";
import { messages } from "./messages";
import { StoryTable } from "./StoryTable";
import "./stories.css";

type Found = { worker: Remote<StoriesApi>; counts: StoryCounts };

export default function StoriesScreen(): ReactNode {
  const t = useMessages(messages);
  const { revision } = useCorpus();
  const [isStopped, setStopped] = useState(false);
  return (
    <div className="stories">
      {isStopped ? (
        <Empty title={t.cancelled}>
          <button className="primary" onClick={() => setStopped(false)}>
            {t.start}
          </button>
        </Empty>
      ) : (
        <Finder key={revision} onStop={() => setStopped(true)} />
      )}
    </div>
  );
}

/** Its worker lives as long as it does, so taking it off the page cancels the work. */
function Finder({ onStop }: { onStop: () => void }): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(common);
  const { id, revision } = useCorpus();
  const [done, setDone] = useState<number>();
  const [tries, setTries] = useState(0);
  const { value: found, error } = useAsync(
    async (signal): Promise<Found> => {
      const worker = connect<StoriesApi>(
        new Worker(new URL("../../workers/stories.worker.ts", import.meta.url), { type: "module" }),
        signal,
      );
      return { worker, counts: await worker.open(id, revision, proxy(setDone)) };
    },
    [id, revision, tries],
  );
  return (
    <>
      <header className="row">
        <h1>{t.title}</h1>
        {found && <Overview {...found} />}
      </header>
      {error && (
        <ErrorNotice
          error={error}
          actions={<button onClick={() => setTries(tries + 1)}>{retry}</button>}
        />
      )}
      {!found && !error && <Progress label={t.working} done={done} onCancel={onStop} />}
      {found?.counts.stories === 0 && <Empty title={t.none}>{t.noneAdvice}</Empty>}
      {found && found.counts.stories > 0 && <StoryTable worker={found.worker} />}
    </>
  );
}

function Overview({ worker, counts }: Found): ReactNode {
  const t = useMessages(messages);
  const { id, name } = useCorpus();
  const listAlone = async (): Promise<void> =>
    openSelection(id, "follow", { name: t.aloneName, keys: await worker.alone() });
  const save = async (format: "csv" | "json"): Promise<void> =>
    download(`${name}-stories.${format}`, await worker.table(format));
  return (
    <>
      <p className="muted">
        {t.chained(counts.stories, counts.chained)}
        {counts.alone > 0 && (
          <>
            {" · "}
            <button className="plain alone" onClick={() => attempt(listAlone())}>
              {t.alone(counts.alone)}
            </button>
          </>
        )}
      </p>
      <div className="push">
        <Menu
          label={t.export}
          items={[
            [t.csv, () => attempt(save("csv"))],
            [t.json, () => attempt(save("json"))],
          ]}
        />
      </div>
    </>
  );
}
