import type { ReactNode } from "react";
import { useMessages } from "./language";
import { common } from "./messages";

type Props = {
  label: string;
  /** From 0 to 1. Leave it out when it is not known. */
  done?: number;
  onCancel?: () => void;
};

export function Progress({ label, done, onCancel }: Props): ReactNode {
  const t = useMessages(common);
  return (
    <div className="progress">
      <label>
        <span>{label}</span>
        <progress value={done} />
      </label>
      {onCancel && <button onClick={onCancel}>{t.cancel}</button>}
    </div>
  );
}
