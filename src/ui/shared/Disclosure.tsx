import { type ReactNode, useState } from "react";

type Props = { summary: string; className?: string; children: ReactNode };

/** Draws its content only while it is open. `className` styles the summary. */
export function Disclosure({ summary, className = "muted small", children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={className}>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
