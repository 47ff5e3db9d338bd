import { type ReactNode, useEffect } from "react";
import { createPortal } from "react-dom";
import type { Chronology } from "../../formats/write/chronology";
import { webAddress } from "../../formats/write/links";
import { formatDate } from "../shared/format";
import { languageOf, useLanguage, useMessages } from "../shared/language";
import { storyMessages } from "./messages";
import "./dossier.css";

type Props = { chronology: Chronology; onPrinted: () => void };

/** Prints a story as soon as it is rendered. It is laid out for paper, and never seen on screen. */
export function Dossier({ chronology, onPrinted }: Props): ReactNode {
  const { headings } = useMessages(storyMessages);
  const language = useLanguage();
  const { name, notes, summary, articles } = chronology;
  useEffect(() => {
    addEventListener("afterprint", onPrinted);
    return () => removeEventListener("afterprint", onPrinted);
  }, [onPrinted]);
  useEffect(() => {
    // Printing blocks, so it waits until React has finished this render.
    const timer = setTimeout(() => print());
    return () => clearTimeout(timer);
  }, [chronology]);
  return createPortal(
    <article className="dossier" lang={languageOf(name)}>
      <h1>{name}</h1>
      {summary.length > 0 && <h2>{headings.summary}</h2>}
      {summary.map(({ text, date, source }, i) => (
        <p key={i}>
          {text} <cite>({[source, formatDate(date, language)].filter(Boolean).join(", ")})</cite>
        </p>
      ))}
      {notes && <h2>{headings.notes}</h2>}
      {notes && <p className="notes">{notes}</p>}
      <h2>{headings.chronology}</h2>
      <ol>
        {articles.map(({ date, title, source, url }, i) => (
          <li key={i}>
            <time>{formatDate(date, language)}</time>
            <div>
              {title}
              <cite>{[source, webAddress(url)].filter(Boolean).join(" · ")}</cite>
            </div>
          </li>
        ))}
      </ol>
    </article>,
    document.body,
  );
}
