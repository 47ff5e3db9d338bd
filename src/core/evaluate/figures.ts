import type { PaperSettings } from "../follow/paperSettings";
import { range } from "../math/arrays";

/** The settings that the paper chose by drawing a curve. */
export type SweptSetting = keyof Pick<
  PaperSettings,
  "positiveThreshold" | "mostPositives" | "negativeThreshold" | "negativesPerPositive"
>;

export const FIGURE_NAMES = ["figure4", "figure5", "figure6", "figure7", "figure8"] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

export type Figure = {
  setting: SweptSetting;
  values: readonly number[];
  /** Where the other settings differ from the paper's final ones. */
  fixed?: Partial<PaperSettings>;
};

/** Hojo and Suzuki's Figures 4 to 8. The first two use no SVM. The ranges are our reading. */
export const FIGURES: Record<FigureName, Figure> = {
  figure4: { setting: "positiveThreshold", values: range(51).map((i) => i / 50) },
  figure5: { setting: "mostPositives", values: range(100).map((i) => i + 1) },
  figure6: {
    setting: "negativeThreshold",
    values: range(16).map((i) => i / 50),
    fixed: { negativesPerPositive: 2 },
  },
  figure7: { setting: "negativesPerPositive", values: range(10).map((i) => i + 1) },
  figure8: { setting: "negativesPerPositive", values: [10, 20, 30, 50, 100, 150, 200] },
};
