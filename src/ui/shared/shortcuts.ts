import { useEffect, useEffectEvent } from "react";

const TYPING = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select, dialog *";

/** Single-key shortcuts, by `event.key`. They rest while the user types or a dialog is open. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.matches(TYPING);
    const withControl = event.ctrlKey || event.metaKey;
    const key = `${withControl ? "Control+" : ""}${event.key.length === 1 ? event.key.toLowerCase() : event.key}`;
    if (isTyping || event.isComposing || event.altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
