import { UNITS, type Unit } from "../../core/summary/budget";
import { DEFAULT_EVOLUTION, EVOLUTION_LIMITS, type Evolution } from "../../core/summary/nsga2";
import type { SummarySettings } from "../../core/summary/summarize";
import {
  type Params,
  choiceParam,
  numberParam,
  setParams,
  wholeNumberParam,
} from "../shared/route";
import type { SliderRange } from "../shared/Slider";

/** What the URL says of how to summarise. Pins and bans are stored instead. */
export type ViewSettings = Omit<SummarySettings, "pinned" | "banned">;

export const LENGTHS: Record<Unit, SliderRange & { usual: number }> = {
  words: { min: 10, max: 500, step: 10, usual: 120 },
  chars: { min: 20, max: 2000, step: 20, usual: 700 },
  bytes: { min: 50, max: 4000, step: 5, usual: 665 },
};
/** Japanese says as much in far fewer characters. */
const USUAL_JAPANESE_CHARS = 300;

const rangeOf = (name: keyof Evolution, step: number): SliderRange => {
  const [min, max] = EVOLUTION_LIMITS[name];
  return { min, max, step };
};

export const EVOLUTION_SLIDERS: [keyof Evolution, SliderRange][] = [
  ["population", rangeOf("population", 1)],
  ["generations", rangeOf("generations", 10)],
  ["crossover", rangeOf("crossover", 0.05)],
  ["mutation", rangeOf("mutation", 0.05)],
  ["seed", { min: 0, max: 100, step: 1 }],
];

export function settingsFrom(params: URLSearchParams, isJapanese: boolean): ViewSettings {
  const unit = choiceParam(params, "unit", UNITS) ?? (isJapanese ? "chars" : "words");
  const usual = isJapanese && unit === "chars" ? USUAL_JAPANESE_CHARS : LENGTHS[unit].usual;
  const limit = wholeNumberParam(params, "length", LENGTHS[unit]) ?? usual;
  const evolution = { ...DEFAULT_EVOLUTION };
  for (const [name, range] of EVOLUTION_SLIDERS) {
    const value = numberParam(params, name, range) ?? evolution[name];
    evolution[name] = range.step >= 1 ? Math.round(value) : value;
  }
  const method = params.get("method") === "paper" ? "paper" : "best";
  return { ...evolution, method, budget: { unit, limit } };
}

/** A new front is coming, so a place on the old one means nothing. */
export function changeSettings(changes: Params): void {
  setParams({ ...changes, member: null });
}
