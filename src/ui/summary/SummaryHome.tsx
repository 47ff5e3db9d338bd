import type { ReactNode } from "react";
import { type SavedStory, savedStories } from "../../storage/savedStories";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { languageOf, useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { Empty, ErrorNotice, Notice } from "../shared/Notice";
import { hrefOf } from "../shared/route";
import { openSelection } from "../shared/selection";
import { useStored } from "../shared/useAsync";
import { messages } from "./messages";

/** The screen with nothing selected: how to get a selection, and the saved stories. */
export function SummaryHome({ hasExpired = false }: { hasExpired?: boolean }): ReactNode {
  const t = useMessages(messages);
  const shared = useMessages(common);
  const { id: corpus } = useCorpus();
  const { value: stories = [], error } = useStored("work", () => savedStories.list(corpus), [
    corpus,
  ]);
  const open = (story: SavedStory): void =>
    attempt(openSelection(corpus, "summary", { name: story.name, keys: story.members, story }));
  return (
    <div className="page summary-home">
      <h1 className="visually-hidden">{t.title}</h1>
      {hasExpired && <Notice>{t.expired}</Notice>}
      {error && <ErrorNotice error={error} />}
      <Empty title={t.nothingChosen}>
        <p>{t.howToStart}</p>
        <a className="button" href={hrefOf("follow")}>
          {t.toFollow}
        </a>
      </Empty>
      {stories.length > 0 && (
        <section aria-label={t.saved}>
          <h2>{t.saved}</h2>
          <ul>
            {stories
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((story) => (
                <li key={story.id}>
                  <button
                    className="plain headline"
                    lang={languageOf(story.name)}
                    onClick={() => open(story)}
                  >
                    {story.name || shared.untitled}
                  </button>
                  <p className="dateline">
                    <span>{shared.articles(story.members.length)}</span>
                    {story.summary.length > 0 && <span className="badge">{t.hasSummary}</span>}
                  </p>
                </li>
              ))}
          </ul>
        </section>
      )}
    </div>
  );
}
