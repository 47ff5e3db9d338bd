import { type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { Reader } from "../shared/Reader";
import { numberParam, setParams, useRoute } from "../shared/route";
import { useShortcuts } from "../shared/shortcuts";

const OFFSETS = { min: 0, max: Infinity };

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
