import type { ReactNode } from "react";
import type { Mark } from "../../core/search/marks";

type Props = {
  text: string;
  /** They may overlap. Each `kind` is a class name. */
  marks: Mark[];
  /** The stretch of the text to show. */
  start?: number;
  end?: number;
};

/** Users' text with some stretches highlighted. It is never treated as markup. */
export function Marked({ text, marks, start = 0, end = text.length }: Props): ReactNode {
  const within = marks.filter((mark) => mark.start < end && mark.end > start);
  const cuts = new Set([start, end, ...within.flatMap((mark) => [mark.start, mark.end])]);
  const edges = [...cuts].filter((cut) => cut >= start && cut <= end).sort((a, b) => a - b);
  return edges.slice(1).map((to, i) => {
    const from = edges[i];
    const kinds = within
      .filter((mark) => mark.start < to && mark.end > from)
      .map(({ kind }) => kind);
    if (kinds.length === 0) return text.slice(from, to);
    return (
      <mark key={from} className={[...new Set(kinds)].join(" ")}>
        {text.slice(from, to)}
      </mark>
    );
  });
}
