import type { ReactNode } from "react";
import type { Mark } from "../../core/search/marks";
import type { KeyText } from "../../core/topics/paper/explain";
import { connect } from "../../workers/connect";
import type { KeyTextApi } from "../../workers/topicsKeyText.worker";
import type { Subject } from "../../workers/topicsScope";
import { languageOf, useMessages } from "../shared/language";
import { ErrorNotice } from "../shared/Notice";
import { Progress } from "../shared/Progress";
import { Reader } from "../shared/Reader";
import { useRoute } from "../shared/route";
import { Toggle } from "../shared/Toggle";
import { type Async, useAsync } from "../shared/useAsync";
import { messages } from "./messages";

type Props = { subject: Subject; articleKey: string; words: string[] };

/** Highlights the theme's words or, on request, what Ogura's method keeps of the article. */
export function KeyTextReader({ subject, articleKey, words }: Props): ReactNode {
  const t = useMessages(messages);
  const isOn = useRoute().params.has("keywords");
  const { value, error, pending } = useKeyText(isOn ? subject : null, articleKey);
  const keyText = isOn && !pending ? value : null;
  const marks = (keyText?.kept ?? [])
    .filter(({ field }) => field === "body")
    .map(({ start, end }): Mark => ({ start, end, kind: "sentence" }));
  const marked = isOn ? (keyText?.words ?? []).map(({ word }) => word) : words;
  return (
    <Reader articleKey={articleKey} words={marked} marks={marks}>
      <div className="key-text stack small">
        <Toggle param="keywords" label={t.showKeyWords} hint={t.keyWordsHint} />
        {error && <ErrorNotice error={error} />}
        {isOn && !keyText && !error && <Progress label={t.ranking} />}
        {keyText && (
          <div className="row">
            <ol className="row" aria-label={t.keyWords}>
              {keyText.words.map(({ word, rank }) => (
                <li key={word} className="badge accent" lang={languageOf(word)}>
                  {word} {rank.toFixed(3)}
                </li>
              ))}
            </ol>
            <p className="muted">{t.kept(keyText.kept.length, keyText.sentenceCount)}</p>
          </div>
        )}
      </div>
    </Reader>
  );
}

function useKeyText(subject: Subject | null, articleKey: string): Async<KeyText | null> {
  const opened = useAsync(
    async (signal) => {
      if (!subject) return null;
      const worker = connect<KeyTextApi>(
        new Worker(new URL("../../workers/topicsKeyText.worker.ts", import.meta.url), {
          type: "module",
        }),
        signal,
      );
      await worker.open(subject);
      return { worker };
    },
    [subject?.corpus, subject?.selection, subject?.stopWords.join()],
  );
  const ready = opened.pending ? null : opened.value;
  const found = useAsync(
    async () => ready?.worker.keyText(articleKey) ?? null,
    [ready, articleKey],
  );
  return { ...found, error: opened.error ?? found.error };
}
