import { MEASURES, PAPER_DEFAULTS, type PaperSettings } from "../../core/follow/paper";
import { METHODS } from "../../core/follow/story";
import type { StorySettings } from "../../storage/savedStories";
import { type Params, choiceParam, numberParam } from "../shared/route";
import type { SliderRange } from "../shared/Slider";

export const DEFAULT_SETTINGS: StorySettings = {
  method: "adaptive",
  width: 0,
  paper: PAPER_DEFAULTS,
};

export const WIDTH: SliderRange = { min: -1, max: 1, step: 0.1 };

export type PaperSlider = Exclude<keyof PaperSettings, "measure">;

export const PAPER_SLIDERS: Record<PaperSlider, SliderRange> = {
  positiveThreshold: { min: 0, max: 1, step: 0.01 },
  mostPositives: { min: 1, max: 100, step: 1 },
  fewestPositives: { min: 1, max: 100, step: 1 },
  negativeThreshold: { min: 0, max: 0.5, step: 0.01 },
  negativesPerPositive: { min: 1, max: 200, step: 1 },
  seed: { min: 1, max: 100, step: 1 },
};

/** The settings in a URL, on top of a saved story's or the defaults. */
export function settingsFrom(params: URLSearchParams, base = DEFAULT_SETTINGS): StorySettings {
  const paper = {
    ...base.paper,
    measure: choiceParam(params, "measure", MEASURES) ?? base.paper.measure,
  };
  for (const [name, range] of Object.entries(PAPER_SLIDERS) as [PaperSlider, SliderRange][]) {
    const value = numberParam(params, name, range) ?? paper[name];
    paper[name] = range.step === 1 ? Math.round(value) : value;
  }
  return {
    method: choiceParam(params, "method", METHODS) ?? base.method,
    width: numberParam(params, "width", WIDTH) ?? base.width,
    paper,
  };
}

/** Follow's parameters for some settings. */
export function paramsOf({
  paper,
  ...rest
}: Partial<Omit<StorySettings, "paper">> & { paper?: Partial<PaperSettings> }): Params {
  return { ...rest, ...paper };
}
