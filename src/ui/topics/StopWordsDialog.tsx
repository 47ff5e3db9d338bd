import { type ReactNode, useState } from "react";
import { useCorpus } from "../shared/corpus";
import { useMessages } from "../shared/language";
import { setParams } from "../shared/route";
import { FormDialog } from "./FormDialog";
import { messages } from "./messages";
import { NOTHING_OPEN } from "./view";
import { changeWork } from "./work";

type Props = { stopWords: string[]; onClose: () => void };

export function StopWordsDialog({ stopWords, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { id } = useCorpus();
  const [text, setText] = useState(stopWords.join(" "));
  const save = (): void => {
    changeWork(id, () => ({ stopWords: [...new Set(text.match(/[^\s,、，]+/g))] }));
    setParams(NOTHING_OPEN);
  };
  return (
    <FormDialog title={t.stopWords(0)} help={t.stopWordsHelp} onSave={save} onClose={onClose}>
      <textarea rows={6} value={text} onChange={(event) => setText(event.target.value)} />
    </FormDialog>
  );
}
