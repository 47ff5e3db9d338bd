import { type ReactNode, useState } from "react";
import { newId } from "../../storage/corpora";
import { type SavedStory, changeStory, savedStories } from "../../storage/savedStories";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { languageOf, useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { Empty, Notice } from "../shared/Notice";
import { useAsync } from "../shared/useAsync";
import { homeMessages } from "./messages";
import { openStory, storyParams } from "./params";
import { draftStory } from "./useStory";

/** The middle of the screen while no story is open: saved stories, and a place to paste text. */
export function StoryHome({ stories }: { stories: SavedStory[] }): ReactNode {
  const t = useMessages(homeMessages);
  const { id: corpus, query } = useCorpus();
  const [text, setText] = useState("");
  const [deleted, setDeleted] = useState<SavedStory | null>(null);

  async function followText(): Promise<void> {
    const name = Array.from(text.trim().split("\n")[0].slice(0, 200)).slice(0, 80).join("");
    const story = draftStory(newId(), { text }, name);
    const members = await query.storyKeys(story);
    await changeStory(corpus, story, () => ({ members }));
    openStory({ story: story.id });
  }

  function remove(story: SavedStory): void {
    setDeleted(story);
    attempt(savedStories.remove(corpus, story.id));
  }

  function restore(story: SavedStory): void {
    setDeleted(null);
    attempt(changeStory(corpus, story, () => story));
  }

  return (
    <div className="story-home">
      <Empty title={t.title}>
        <p>{t.hint}</p>
      </Empty>
      {deleted && (
        <Notice actions={<button onClick={() => restore(deleted)}>{t.undo}</button>}>
          {t.removed(deleted.name)}
        </Notice>
      )}
      {stories.length > 0 && (
        <section className="stack" aria-label={t.saved}>
          <h2>{t.saved}</h2>
          <ul className="ruled-list">
            {stories
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((story) => (
                <li key={story.id}>
                  <SavedEntry story={story} />
                  <button
                    className="quiet"
                    aria-label={t.removeNamed(story.name)}
                    onClick={() => remove(story)}
                  >
                    {t.remove}
                  </button>
                </li>
              ))}
          </ul>
        </section>
      )}
      <div className="stack">
        <label className="field">
          <span>{t.paste}</span>
          <textarea
            rows={4}
            placeholder={t.pasteHint}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <button
          className="push"
          disabled={text.trim() === ""}
          onClick={() => attempt(followText())}
        >
          {t.find}
        </button>
      </div>
    </div>
  );
}

function SavedEntry({ story }: { story: SavedStory }): ReactNode {
  const t = useMessages(homeMessages);
  const shared = useMessages(common);
  const { query } = useCorpus();
  const now = useAsync(() => query.storyKeys(story), [query, story]).value ?? story.members;
  const seen = new Set(story.members);
  const fresh = now.filter((key) => !seen.has(key)).length;
  const dropped = seen.size - (now.length - fresh);
  return (
    <div>
      <button
        className="plain headline"
        lang={languageOf(story.name)}
        onClick={() => openStory(storyParams(story))}
      >
        {story.name || shared.untitled}
      </button>
      <p className="dateline">
        <span>{shared.articles(now.length)}</span>
        {fresh > 0 && <span className="badge accent">{t.fresh(fresh)}</span>}
        {dropped > 0 && <span className="badge warning">{t.dropped(dropped)}</span>}
      </p>
    </div>
  );
}
