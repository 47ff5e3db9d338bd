import type { ReactNode } from "react";
import { useMessages } from "../shared/language";
import { Empty } from "../shared/Notice";
import { messages } from "./messages";

type Props = { title: string; advice: string; children?: ReactNode };

/** For a corpus without the labels that an experiment needs. */
export function Missing({ title, advice, children }: Props): ReactNode {
  const t = useMessages(messages);
  return (
    <Empty title={title}>
      <p>{advice}</p>
      {children}
      <a href="#/">{t.trySample}</a>
    </Empty>
  );
}
