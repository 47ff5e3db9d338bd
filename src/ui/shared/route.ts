import { dayOf } from "../../core/corpus/days";
import { createStore, useStore } from "./store";

export const SCREENS = ["follow", "stories", "summary", "topics", "lab", "files"] as const;
export type Screen = (typeof SCREENS)[number];

/** `#/CORPUS/SCREEN?PARAMS`. With no corpus it is the start screen. */
export type Route = { corpus: string | null; screen: Screen; params: URLSearchParams };

/** Null, undefined or the empty string removes a parameter. */
export type Params = Record<string, string | number | null | undefined>;

function parse(hash: string): Route {
  const [, corpus, name, query] = /^#\/([^/?]+)\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const screen = SCREENS.find((known) => known === name) ?? "follow";
  return { corpus: corpus ?? null, screen, params: new URLSearchParams(query) };
}

export const route = createStore(parse(location.hash));

// Browsers refuse more than a few changes to the history a second. Past this allowance, as when a
// slider is dragged, a change reaches the URL a moment later.
const ALLOWANCE = { replaces: 30, ms: 10_000 };
const REPLACE_AFTER_MS = 120;
const replaceTimes: number[] = [];
let pendingReplace: { timer: number; hash: string } | null = null;

function settleHistory(write: boolean): void {
  if (!pendingReplace) return;
  clearTimeout(pendingReplace.timer);
  if (write) history.replaceState(null, "", pendingReplace.hash);
  pendingReplace = null;
}

addEventListener("hashchange", () => {
  settleHistory(false);
  route.set(parse(location.hash));
});

export function useRoute(): Route {
  return useStore(route);
}

/** For links. The corpus is the open one unless given. */
export function hrefOf(screen: Screen, params: Params = {}, corpus = route.get().corpus): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== null && value !== undefined && value !== "") query.set(name, String(value));
  }
  return `#/${corpus}/${screen}${query.size > 0 ? "?" : ""}${query}`;
}

/** Goes to a view, as a step that Back undoes. */
export function navigate(href: string): void {
  settleHistory(true);
  if (href !== location.hash) history.pushState(null, "", href);
  route.set(parse(href));
}

/** Changes some parameters of the current view. Only a `step` can be undone with Back. */
export function setParams(changes: Params, { step = false } = {}): void {
  const { screen, params } = route.get();
  const hash = hrefOf(screen, { ...Object.fromEntries(params), ...changes });
  if (step) return navigate(hash);
  settleHistory(false);
  pendingReplace = { hash, timer: window.setTimeout(() => settleHistory(true), REPLACE_AFTER_MS) };
  while (replaceTimes[0] < performance.now() - ALLOWANCE.ms) replaceTimes.shift();
  if (replaceTimes.length < ALLOWANCE.replaces) {
    replaceTimes.push(performance.now());
    settleHistory(true);
  }
  route.set(parse(hash));
}

/** A numeric parameter, kept within its range, as anyone can edit a URL. */
export function numberParam(
  params: URLSearchParams,
  name: string,
  { min, max }: { min: number; max: number },
): number | null {
  const value = Number.parseFloat(params.get(name) ?? "");
  return Number.isNaN(value) ? null : Math.min(max, Math.max(min, value));
}

export function wholeNumberParam(
  params: URLSearchParams,
  name: string,
  range: { min: number; max: number },
): number | null {
  const value = numberParam(params, name, range);
  return value === null ? null : Math.round(value);
}

/** Null unless the parameter is a whole date. */
export function dayParam(params: URLSearchParams, name: string): number | null {
  const date = params.get(name) ?? "";
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? dayOf(date) : NaN;
  return Number.isNaN(day) ? null : day;
}

export function choiceParam<T extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly T[],
): T | null {
  return choices.find((choice) => choice === params.get(name)) ?? null;
}
