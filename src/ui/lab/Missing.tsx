import type { ReactNode } from "react";
import { useLanguage, useMessages } from "../shared/language";
import { Empty } from "../shared/Notice";
import { hrefOf, navigate, useRoute } from "../shared/route";
import { SampleButton } from "../start/SampleButton";
import { messages } from "./messages";

type Props = { title: string; advice: string; children?: ReactNode };

/** For a corpus without the labels that an experiment needs. */
export function Missing({ title, advice, children }: Props): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const view = useRoute().params.get("view");
  return (
    <Empty title={title}>
      <p>{advice}</p>
      {children}
      <SampleButton
        sample={language}
        onReady={(corpus) => navigate(hrefOf("lab", { view }, corpus))}
      >
        {t.trySample}
      </SampleButton>
    </Empty>
  );
}
