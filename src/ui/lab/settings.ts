import {
  FIGURES,
  FIGURE_NAMES,
  type FigureName,
  type SweptSetting,
} from "../../core/evaluate/figures";
import { PAPER_DEFAULTS } from "../../core/follow/paperSettings";
import { groupBy } from "../../core/math/arrays";
import { PAPER_SLIDERS } from "../follow/params";
import { numberParam } from "../shared/route";
import { nearestIn } from "./numbers";

/** One slider, the figures that it moves along, and every value at which they were measured. */
export type Control = { setting: SweptSetting; figures: FigureName[]; values: number[] };

export const CONTROLS: Control[] = Array.from(
  groupBy(FIGURE_NAMES, (figure) => FIGURES[figure].setting),
  ([setting, figures]) => ({
    setting,
    figures,
    values: [...new Set(figures.flatMap((figure) => FIGURES[figure].values))],
  }),
);

/** The settings in the URL, each moved to the nearest value that was measured. */
export function chosenSettings(params: URLSearchParams): Record<SweptSetting, number> {
  const entries = CONTROLS.map(({ setting, values }) => {
    const wanted = numberParam(params, setting, PAPER_SLIDERS[setting]) ?? PAPER_DEFAULTS[setting];
    return [setting, values[nearestIn(values, wanted)]];
  });
  return Object.fromEntries(entries) as Record<SweptSetting, number>;
}
