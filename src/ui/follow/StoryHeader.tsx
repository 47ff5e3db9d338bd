import { type ReactNode, useState } from "react";
import type { Chronology } from "../../formats/write/chronology";
import type { StoryView } from "../../workers/storyViews";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { formatSpan } from "../shared/format";
import { languageOf, useLanguage, useMessages } from "../shared/language";
import { Menu } from "../shared/Menu";
import { common } from "../shared/messages";
import { setParams, useRoute } from "../shared/route";
import { Dossier } from "./Dossier";
import { storyMessages } from "./messages";
import { filterFrom, openStory } from "./params";
import { type ExportFormat, exportStory, summarise } from "./storyActions";
import type { OpenStory } from "./useStory";

export function StoryHeader({ open, view }: { open: OpenStory; view: StoryView }): ReactNode {
  const t = useMessages(storyMessages);
  const shared = useMessages(common);
  const language = useLanguage();
  const { id: corpus, query } = useCorpus();
  const { params } = useRoute();
  const { story, isSaved } = open;
  const [editing, setEditing] = useState<string | null>(null);
  const [printing, setPrinting] = useState<Chronology | null>(null);
  const withChronology = (use: (chronology: Chronology) => unknown) => () =>
    attempt(
      query
        .chronology(story, filterFrom(params))
        .then((chronology) => chronology && use(chronology)),
    );
  const formats: ExportFormat[] = ["csv", "json", "markdown"];
  const shown = view.members.articles;
  return (
    <header className="stack">
      <div className="row actions">
        <button className="quiet back" onClick={() => openStory(null)}>
          {t.allStories}
        </button>
        <button
          className="push"
          onClick={() => {
            if (!isSaved) open.save();
            setEditing(editing === story.id ? null : story.id);
          }}
        >
          {editing === story.id ? t.done : isSaved ? t.edit : t.save}
        </button>
        <Menu
          label={t.export}
          items={[
            ...formats.map((format): [string, () => void] => [
              t[format],
              withChronology((chronology) => exportStory(chronology, format, t.headings)),
            ]),
            [t.print, withChronology(setPrinting)],
          ]}
        />
        <button className="primary" onClick={() => attempt(summarise(corpus, open))}>
          {t.summarise}
        </button>
      </div>
      <div>
        <h1 lang={languageOf(story.name)}>{story.name.trim() || shared.untitled}</h1>
        <p className="dateline">
          <output>
            {shown === view.size ? shared.articles(shown) : t.shownOf(shown, view.size)}
          </output>
          {view.timeline && <span>{formatSpan(view.timeline.span, language)}</span>}
          {isSaved && <span className="badge">{t.saved}</span>}
        </p>
      </div>
      {editing === story.id ? (
        <div className="panel stack">
          <label className="field">
            <span>{t.name}</span>
            <input
              defaultValue={story.name}
              onChange={({ target }) => open.save({ name: target.value })}
            />
          </label>
          <label className="field">
            <span>{t.notes}</span>
            <textarea
              rows={4}
              defaultValue={story.notes}
              onChange={({ target }) => open.save({ notes: target.value })}
            />
          </label>
        </div>
      ) : (
        story.notes && <p className="notes">{story.notes}</p>
      )}
      {story.summary.length > 0 && (
        <details className="kept-summary">
          <summary>{t.keptSummary}</summary>
          {story.summary.map(({ key, start, text }) => (
            <button
              key={key + start}
              className="plain prose"
              lang={languageOf(text)}
              onClick={() => setParams({ read: key })}
            >
              {text}
            </button>
          ))}
        </details>
      )}
      {printing && <Dossier chronology={printing} onPrinted={() => setPrinting(null)} />}
    </header>
  );
}
