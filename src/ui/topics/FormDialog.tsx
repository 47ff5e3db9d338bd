import type { ReactNode } from "react";
import { Dialog } from "../shared/Dialog";
import { useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { messages } from "./messages";

type Props = {
  title: string;
  /** Labels the field, which is the child. */
  help: string;
  onSave: () => void;
  onClose: () => void;
  children: ReactNode;
};

export function FormDialog({ title, help, onSave, onClose, children }: Props): ReactNode {
  const t = useMessages(messages);
  const { cancel } = useMessages(common);
  const save = (): void => {
    onSave();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" action={save}>
        <label className="field">
          <span>{help}</span>
          {children}
        </label>
        <div className="row push">
          <button type="button" onClick={onClose}>
            {cancel}
          </button>
          <button className="primary">{t.save}</button>
        </div>
      </form>
    </Dialog>
  );
}
