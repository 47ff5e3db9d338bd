import { type ReactNode, useId } from "react";

export type SliderRange = { min: number; max: number; step: number };

type Props = SliderRange & {
  label: string;
  /** The formula or detail behind the plain words, as a tooltip. */
  hint?: string;
  value: number;
  shown?: string;
  onChange: (value: number) => void;
};

export function Slider({ label, hint, value, shown, onChange, ...range }: Props): ReactNode {
  const id = useId();
  return (
    <div className="slider" title={hint}>
      <label htmlFor={id}>{label}</label>
      <span aria-hidden>{shown ?? value}</span>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={shown}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}
