import type { ReactNode } from "react";
import type { StoryCounts } from "../../engine/analyses/stories";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { download } from "../shared/download";
import { useMessages } from "../shared/language";
import { Menu } from "../shared/Menu";
import { common } from "../shared/messages";
import { Empty, ErrorNotice } from "../shared/Notice";
import { Progress } from "../shared/Progress";
import { useAnalysis } from "../shared/queries";
import { openSelection } from "../shared/selection";
import { messages } from "./messages";
import { StoryTable } from "./StoryTable";
import "./stories.css";

const FILE_NAMES = { articles: "stories", stories: "story-table" };

export default function StoriesScreen(): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(common);
  const { value: counts, state, done, error, stop, restart } = useAnalysis("storyCounts", null);
  return (
    <div className="stories">
      <header className="row">
        <h1>{t.title}</h1>
        {counts && <Overview counts={counts} />}
      </header>
      {error && <ErrorNotice error={error} actions={<button onClick={restart}>{retry}</button>} />}
      {state === "stopped" && !error && (
        <Empty title={t.cancelled}>
          <button className="primary" onClick={restart}>
            {t.start}
          </button>
        </Empty>
      )}
      {state === "running" && <Progress label={t.working} done={done} onCancel={stop} />}
      {counts?.stories === 0 && <Empty title={t.none}>{t.noneAdvice}</Empty>}
      {counts && counts.stories > 0 && <StoryTable hasSagas={counts.sagas > 0} />}
    </div>
  );
}

function Overview({ counts }: { counts: StoryCounts }): ReactNode {
  const t = useMessages(messages);
  const { id, name, analyse } = useCorpus();
  const listAlone = async (): Promise<void> =>
    openSelection(id, "follow", {
      name: t.aloneName,
      keys: await analyse("neverFollowedUpKeys", null),
    });
  const save = (table: "articles" | "stories", format: "csv" | "json") => () =>
    attempt(
      analyse("storiesFile", { table, format }).then((file) =>
        download(`${name}-${FILE_NAMES[table]}.${format}`, file),
      ),
    );
  return (
    <>
      <p className="muted">
        {t.chained(counts.stories, counts.chained)}
        {counts.neverFollowedUp > 0 && (
          <>
            {" · "}
            <button className="plain alone" onClick={() => attempt(listAlone())}>
              {t.alone(counts.neverFollowedUp)}
            </button>
            {counts.reprinted > 0 && t.reprinted(counts.reprinted)}
          </>
        )}
      </p>
      <div className="push">
        <Menu
          label={t.export}
          items={[
            [t.csv, save("articles", "csv")],
            [t.json, save("articles", "json")],
            [t.storiesCsv, save("stories", "csv")],
            [t.storiesJson, save("stories", "json")],
          ]}
        />
      </div>
    </>
  );
}
