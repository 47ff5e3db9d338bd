import { type MouseEvent, type ReactNode, memo } from "react";
import {
  CartesianGrid,
  Line,
  LineChart,
  XAxis,
  YAxis,
  usePlotArea,
  useXAxisScale,
  useYAxisScale,
} from "recharts";
import { FIGURES, type FigureName } from "../../core/evaluate/figures";
import type { Curve } from "../../core/evaluate/findings";
import { PAPER_DEFAULTS } from "../../core/follow/paperSettings";
import { range } from "../../core/math/arrays";
import { useMessages } from "../shared/language";
import { setParams, useRoute } from "../shared/route";
import { messages } from "./messages";
import { nearestIn } from "./numbers";
import { chosenSettings } from "./settings";

export type Layers = { errors: boolean; stories: boolean };

type Props = Layers & { curve: Curve };
type Scales = Record<"x" | "y", (value: number) => number> & Record<"top" | "bottom", number>;

const TICKS: Record<FigureName, number[]> = {
  figure4: [0, 0.2, 0.4, 0.6, 0.8, 1],
  figure5: [1, 20, 40, 60, 80, 100],
  figure6: [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3],
  figure7: [...FIGURES.figure7.values],
  figure8: [10, 50, 100, 150, 200],
};
const MARGIN = { top: 20, right: 16, bottom: 0, left: 0 };
const SCORE_STEPS = [0.02, 0.05, 0.1];
const WHOLE_SCALE = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MOST_STORY_LINES = 200;

/** Only `Marker` follows the URL, so that a slider's step redraws nothing else. */
export const CurveChart = memo(function CurveChart({ curve, errors, stories }: Props): ReactNode {
  const t = useMessages(messages);
  const { figure, points } = curve;
  const { values } = FIGURES[figure];
  const data = values.map((value, i) => ({ value, ...points[i] }));
  const scores = errors ? ["precision", "recall", "f"] : ["f"];
  const ticks = errors || stories ? WHOLE_SCALE : ticksAround(points.map(({ f }) => f));
  return (
    <LineChart
      className="lab-chart"
      responsive
      data={data}
      margin={MARGIN}
      accessibilityLayer={false}
      aria-hidden
    >
      <CartesianGrid vertical={false} />
      <XAxis
        dataKey="value"
        type="number"
        domain={[values[0], values[values.length - 1]]}
        ticks={TICKS[figure]}
        interval={0}
        height={42}
        label={{ value: t.settings[FIGURES[figure].setting], position: "insideBottom", offset: 2 }}
      />
      <YAxis
        domain={[ticks[0], ticks[ticks.length - 1]]}
        ticks={ticks}
        interval={0}
        width={40}
        axisLine={false}
        tickLine={false}
      />
      {stories && <StoryLines curve={curve} />}
      {scores.map((score) => (
        <Line
          key={score}
          className={score}
          dataKey={score}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
          zIndex={0}
        />
      ))}
      <Marks curve={curve} />
      <Marker curve={curve} />
    </LineChart>
  );
});

/** F alone gets a closer view, since a setting may move it by a few hundredths only. */
function ticksAround(scores: number[]): number[] {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const step = SCORE_STEPS.find((each) => high - low < 4 * each) ?? 0.2;
  const first = Math.max(0, Math.ceil(low / step) - 1);
  const last = Math.min(Math.round(1 / step), Math.floor(high / step) + 1);
  return range(last - first + 1).map((i) => Number(((first + i) * step).toFixed(3)));
}

function useScales(): Scales {
  const [x, y] = [useXAxisScale(), useYAxisScale()];
  const { y: top, height } = usePlotArea() ?? { y: 0, height: 0 };
  return {
    x: (value) => x?.(value) ?? 0,
    y: (value) => y?.(value) ?? 0,
    top,
    bottom: top + height,
  };
}

/** Plain paths: a `Line` for each story would take Recharts seconds. */
function StoryLines({ curve }: { curve: Curve }): ReactNode {
  const { x, y } = useScales();
  const xs = FIGURES[curve.figure].values.map((value) => x(value).toFixed(1));
  const step = Math.ceil(curve.stories.length / MOST_STORY_LINES);
  return curve.stories
    .filter((_, i) => i % step === 0)
    .map(({ story, scores }) => (
      <polyline
        key={story}
        className="story-line"
        points={scores.map(({ f }, i) => `${xs[i]},${y(f).toFixed(1)}`).join(" ")}
      />
    ));
}

/** The paper's choice is a dashed line, and this corpus's best a diamond. */
function Marks({ curve: { figure, points, best } }: { curve: Curve }): ReactNode {
  const t = useMessages(messages);
  const { x, y, top, bottom } = useScales();
  const { setting, values } = FIGURES[figure];
  const paper = PAPER_DEFAULTS[setting];
  const anchor = best === 0 ? "start" : best === values.length - 1 ? "end" : "middle";
  return (
    <>
      {values.includes(paper) && (
        <g className="paper-mark" transform={`translate(${x(paper)} 0)`}>
          <line y1={bottom} y2={top} />
          <text y={top - 7} textAnchor="middle">
            {t.paperMark}
          </text>
        </g>
      )}
      <g className="best-mark" transform={`translate(${x(values[best])} ${y(points[best].f)})`}>
        <path d="M0-8 8 0 0 8-8 0Z" />
        <text y={y(points[best].f) < top + 20 ? 22 : -13} textAnchor={anchor}>
          {t.bestMark}
        </text>
      </g>
    </>
  );
}

/** The chosen value, and the surface on which a click or a drag chooses another. */
function Marker({ curve: { figure, points } }: { curve: Curve }): ReactNode {
  const { x, y, bottom } = useScales();
  const area = usePlotArea();
  const { setting, values } = FIGURES[figure];
  const chosen = chosenSettings(useRoute().params)[setting];
  const point = points[values.indexOf(chosen)];
  if (!area) return null;
  const choose = (event: MouseEvent<SVGRectElement>): void => {
    const left = event.currentTarget.getBoundingClientRect().left;
    const value = values[nearestIn(values.map(x), area.x + event.clientX - left)];
    if (value !== chosen) setParams({ [setting]: value });
  };
  return (
    <>
      {point && (
        <g className="marker" transform={`translate(${x(chosen)} 0)`}>
          <line y1={bottom} y2={y(point.f)} />
          <circle cy={y(point.f)} r={4.5} />
        </g>
      )}
      <rect
        className="surface"
        {...area}
        onClick={choose}
        onMouseMove={(event) => event.buttons === 1 && choose(event)}
      />
    </>
  );
}
