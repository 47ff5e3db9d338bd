import { type ReactNode, useEffect, useRef } from "react";
import type { KeptSentence } from "../../storage/savedStories";
import { languageOf, useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { Reader } from "../shared/Reader";
import { numberParam, setParams, useRoute } from "../shared/route";
import { useShortcuts } from "../shared/shortcuts";
import { messages } from "./messages";

const OFFSETS = { min: 0, max: Infinity };
/** The paper's method may take a text with no full stop as one sentence, which would freeze the page. */
const MOST_SHOWN = 4000;

export function shortened(text: string): string {
  return text.length > MOST_SHOWN
    ? `${Array.from(text.slice(0, MOST_SHOWN)).slice(0, -1).join("")}…`
    : text;
}

type LinkProps = {
  sentence: KeptSentence;
  /** How much of it lies within the budget. */ within?: number;
};

/** A sentence that opens in its article. */
export function SentenceLink({ sentence, within = Infinity }: LinkProps): ReactNode {
  const t = useMessages(messages);
  const { params } = useRoute();
  const { key, start, end } = sentence;
  const text = shortened(sentence.text);
  return (
    <button
      className="plain prose sentence-link"
      lang={languageOf(text)}
      title={t.showInArticle}
      aria-current={params.get("read") === key && params.get("end") === String(end)}
      onClick={() => setParams({ read: key, start, end }, { step: !params.has("read") })}
    >
      {text.slice(0, within)}
      {within < text.length && <span className="over-budget">{text.slice(within)}</span>}
    </button>
  );
}

/** The article that the URL names, with the sentence marked. */
export function SourcePane(): ReactNode {
  const { params } = useRoute();
  const key = params.get("read");
  const start = numberParam(params, "start", OFFSETS) ?? 0;
  const end = numberParam(params, "end", OFFSETS) ?? 0;
  return key !== null && <OpenSource articleKey={key} {...{ start, end }} />;
}

function OpenSource({
  articleKey,
  start,
  end,
}: {
  articleKey: string;
  start: number;
  end: number;
}): ReactNode {
  const t = useMessages(common);
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => closer.current?.focus({ preventScroll: true }), []);

  function close(): void {
    document.querySelector<HTMLElement>('.sentence-link[aria-current="true"]')?.focus();
    setParams({ read: null, start: null, end: null });
  }

  useShortcuts({ Escape: close });
  return (
    <div className="source-pane">
      <button ref={closer} onClick={close}>
        {t.close}
      </button>
      <Reader
        articleKey={articleKey}
        marks={start < end ? [{ start, end, kind: "sentence" }] : []}
      />
    </div>
  );
}
