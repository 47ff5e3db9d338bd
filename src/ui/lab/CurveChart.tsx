import { type MouseEvent, type ReactNode, memo } from "react";
import { FIGURES, type FigureName } from "../../core/evaluate/figures";
import type { Curve } from "../../core/evaluate/findings";
import { PAPER_DEFAULTS } from "../../core/follow/paperSettings";
import { range } from "../../core/math/arrays";
import { Chart, type Plot } from "../shared/Chart";
import { useMessages } from "../shared/language";
import { setParams, useRoute } from "../shared/route";
import { messages } from "./messages";
import { nearestIn } from "./numbers";
import { chosenSettings } from "./settings";

export type Layers = { errors: boolean; stories: boolean };

type Props = Layers & { curve: Curve };
type Drawn = { curve: Curve; plot: Plot };

const TICKS: Record<FigureName, number[]> = {
  figure4: [0, 0.2, 0.4, 0.6, 0.8, 1],
  figure5: [1, 20, 40, 60, 80, 100],
  figure6: [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3],
  figure7: [...FIGURES.figure7.values],
  figure8: [10, 50, 100, 150, 200],
};
const SCORE_STEPS = [0.02, 0.05, 0.1];
const WHOLE_SCALE = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MOST_STORY_LINES = 200;

/** Only `Marker` follows the URL, so that a slider's step redraws nothing else. */
export const CurveChart = memo(function CurveChart({ curve, errors, stories }: Props): ReactNode {
  const t = useMessages(messages);
  const { figure, points } = curve;
  const { values } = FIGURES[figure];
  const scores = errors ? (["precision", "recall", "f"] as const) : (["f"] as const);
  const ticks = errors || stories ? WHOLE_SCALE : ticksAround(points.map(({ f }) => f));
  return (
    <Chart
      className="lab-chart"
      x={{
        domain: endsOf(values),
        ticks: TICKS[figure],
        label: t.settings[FIGURES[figure].setting],
      }}
      y={{ domain: endsOf(ticks), ticks }}
    >
      {(plot) => (
        <>
          {stories && <StoryLines {...{ curve, plot }} />}
          {scores.map((score) => (
            <Line
              key={score}
              className={score}
              scores={points.map((point) => point[score])}
              {...{ curve, plot }}
            />
          ))}
          <Marks {...{ curve, plot }} />
          <Marker {...{ curve, plot }} />
        </>
      )}
    </Chart>
  );
});

function endsOf(values: readonly number[]): [number, number] {
  return [values[0], values[values.length - 1]];
}

/** F alone gets a closer view, since a setting may move it by a few hundredths only. */
function ticksAround(scores: number[]): number[] {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const step = SCORE_STEPS.find((each) => high - low < 4 * each) ?? 0.2;
  const first = Math.max(0, Math.ceil(low / step) - 1);
  const last = Math.min(Math.round(1 / step), Math.floor(high / step) + 1);
  return range(last - first + 1).map((i) => Number(((first + i) * step).toFixed(3)));
}

function Line({
  curve,
  plot,
  className,
  scores,
}: Drawn & { className: string; scores: number[] }): ReactNode {
  const { values } = FIGURES[curve.figure];
  const points = scores.map(
    (score, i) => `${plot.x(values[i]).toFixed(1)},${plot.y(score).toFixed(1)}`,
  );
  return <polyline className={className} points={points.join(" ")} />;
}

function StoryLines({ curve, plot }: Drawn): ReactNode {
  const step = Math.ceil(curve.stories.length / MOST_STORY_LINES);
  return curve.stories
    .filter((_, i) => i % step === 0)
    .map(({ story, scores }) => (
      <Line
        key={story}
        className="story-line"
        scores={scores.map(({ f }) => f)}
        {...{ curve, plot }}
      />
    ));
}

/** The paper's choice is a dashed line, and this corpus's best a diamond. */
function Marks({ curve: { figure, points, best }, plot }: Drawn): ReactNode {
  const t = useMessages(messages);
  const { x, y, top, bottom } = plot;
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
function Marker({ curve: { figure, points }, plot }: Drawn): ReactNode {
  const { x, y, left, right, top, bottom } = plot;
  const { setting, values } = FIGURES[figure];
  const chosen = chosenSettings(useRoute().params)[setting];
  const point = points[values.indexOf(chosen)];
  const choose = (event: MouseEvent<SVGRectElement>): void => {
    const along = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const value = values[nearestIn(values.map(x), left + along)];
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
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        onClick={choose}
        onMouseMove={(event) => event.buttons === 1 && choose(event)}
      />
    </>
  );
}
