import { type ReactNode, useId } from "react";

type Props<T extends string> = {
  label: string;
  value: T;
  /** Each choice's words, in the order shown. */
  choices: Record<T, string>;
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
      {Object.entries<string>(choices).map(([choice, words]) => (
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
        {Object.entries<string>(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
