import { type ReactNode, useId } from "react";

type Props = { label: string; items: [words: string, action: () => void][] };

/** A button that drops down a few actions. */
export function Menu({ label, items }: Props): ReactNode {
  const id = useId();
  return (
    <>
      <button className="menu-button" popoverTarget={id}>
        {label}
      </button>
      <div id={id} className="menu" popover="auto">
        {items.map(([words, action]) => (
          <button key={words} popoverTarget={id} popoverTargetAction="hide" onClick={action}>
            {words}
          </button>
        ))}
      </div>
    </>
  );
}
