import type { ReactNode } from "react";
import { setParams, useRoute } from "./route";

type Props = { param: string; label: string; hint?: string; className?: string };

/** A checkbox that is ticked while the route has a parameter. */
export function Toggle({ param, label, hint, className = "" }: Props): ReactNode {
  const { params } = useRoute();
  return (
    <label className={`check ${className}`} title={hint}>
      <input
        type="checkbox"
        checked={params.has(param)}
        onChange={({ target }) => setParams({ [param]: target.checked ? 1 : null })}
      />
      {label}
    </label>
  );
}
