import type { ReactNode } from "react";
import { useMessages } from "./language";
import { common } from "./messages";
import { setParams, useRoute } from "./route";

/** Two date fields, kept in the two named parameters of the route. */
export function DateRange({ names }: { names: [from: string, to: string] }): ReactNode {
  const t = useMessages(common);
  const { params } = useRoute();
  return names.map((name, i) => (
    <label key={name} className="field">
      <span>{i === 0 ? t.from : t.to}</span>
      <input
        type="date"
        max="9999-12-31"
        value={params.get(name) ?? ""}
        onChange={({ target }) => setParams({ [name]: target.value })}
      />
    </label>
  ));
}
