import { type ComponentType, type ReactNode, lazy, useEffect } from "react";
import FollowScreen from "../follow/FollowScreen";
import { CorpusContext } from "../shared/corpus";
import { useMessages } from "../shared/language";
import { Progress } from "../shared/Progress";
import { type Screen, useRoute } from "../shared/route";
import { Banners } from "./Banners";
import { Boundary, Failed } from "./Boundary";
import { messages } from "./messages";
import { TopBar } from "./TopBar";
import { useOpenCorpus } from "./useOpenCorpus";

const SCREENS: Record<Screen, ComponentType> = {
  // In the first script, so that a reopened corpus waits for nothing else.
  follow: FollowScreen,
  stories: lazy(() => import("../stories/StoriesScreen")),
  summary: lazy(() => import("../summary/SummaryScreen")),
  topics: lazy(() => import("../topics/TopicsScreen")),
  lab: lazy(() => import("../lab/LabScreen")),
  files: lazy(() => import("../files/FilesScreen")),
};

export function CorpusShell({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const { screen } = useRoute();
  const { record, corpus, error, isIndexing } = useOpenCorpus(id);
  const Current = SCREENS[screen];
  const title = `${record?.name ?? ""} · ${t.screens[screen]} · Zokuho`;
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => void (document.title = before);
  }, [title]);
  return (
    <div className="shell">
      <TopBar record={record} />
      <main>
        <Banners record={record} />
        <div className="screen">
          {error ? (
            <Failed error={error}>
              {error.name === "CorpusGone" ? (
                <a className="button" href="#/">
                  {t.toStart}
                </a>
              ) : undefined}
            </Failed>
          ) : corpus ? (
            <CorpusContext value={corpus}>
              <Boundary key={screen + corpus.revision}>
                <Current />
              </Boundary>
            </CorpusContext>
          ) : (
            <div className="opening">
              <Progress label={isIndexing ? t.indexing : t.opening} />
            </div>
          )}
        </div>
      </main>
    </div>
  );
}
