import type { ReactNode } from "react";
import { useMessages } from "../shared/language";
import { storyMessages } from "./messages";
import type { OpenStory } from "./useStory";

export function AnswerButtons({
  open,
  articleKey,
}: {
  open: OpenStory;
  articleKey: string;
}): ReactNode {
  const t = useMessages(storyMessages);
  const given = open.answerOn(articleKey);
  return (
    <span className={`answers${given === undefined ? "" : " given"}`} title={t.belongs}>
      {[true, false].map((belongs) => (
        <button
          key={String(belongs)}
          aria-pressed={given === belongs}
          onClick={() => open.answer(articleKey, belongs)}
        >
          {belongs ? t.yes : t.no}
        </button>
      ))}
    </span>
  );
}
