import { type ReactNode, useId } from "react";

type Props<T extends string> = {
  label: string;
  value: T;
  /** Each choice's words, in the order shown. Pairs keep their order even if they look like numbers. */
  choices: Record<T, string> | [T, string][];
  onChange: (value: T) => void;
};

/** A few choices side by side. The label is for screen readers. */
export function Segmented<T extends string>({
  label,
  value,
  choices,
  onChange,
}: Props<T>): ReactNode {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {pairsOf(choices).map(([choice, words]) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice as T)}
          />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<T extends string>({ label, value, choices, onChange }: Props<T>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {pairsOf(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

function pairsOf<T extends string>(choices: Props<T>["choices"]): [string, string][] {
  return Array.isArray(choices) ? choices : Object.entries<string>(choices);
}
