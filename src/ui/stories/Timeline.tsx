import type { ReactNode } from "react";
import type { DayRange } from "../../core/corpus/days";
import type { StoryLine } from "../../core/stories/listing";
import { formatDay, formatSpan } from "../shared/format";
import { useLanguage, useMessages } from "../shared/language";
import { timeTicks } from "../shared/timeAxis";
import { messages } from "./messages";

const MOST_TICKS = 6;
/** Drawings are 100 units each way, and stretch to fit. */
const BASELINE = 72;
/** A day's bar grows with the root of its articles, on one scale for all rows, up to this many. */
const FULL_BAR = 16;

function placeOf(day: number, { first, last }: DayRange): number {
  return (100 * (day - first + 0.5)) / (last - first + 1);
}

export function Axis({ axis }: { axis: DayRange }): ReactNode {
  return (
    <div className="axis" aria-hidden>
      {timeTicks(axis, MOST_TICKS, useLanguage()).map(({ day, label }) => (
        <span key={day} style={{ left: `${placeOf(day, axis)}%` }}>
          {label}
        </span>
      ))}
    </div>
  );
}

type Props = { days: StoryLine["days"]; span: DayRange; axis: DayRange };

/** One story on the shared axis: a line from its first report to its last, and a bar a day. */
export function Timeline({ days, span, axis }: Props): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const x = (day: number): string => Math.min(100, Math.max(0, placeOf(day, axis))).toFixed(2);
  const grid = timeTicks(axis, MOST_TICKS, language).map(({ day }) => `M${x(day)} 0V100`);
  const bars = days
    .filter(([day]) => day >= axis.first && day <= axis.last)
    .map(([day, count]) => {
      const height = 0.9 * BASELINE * Math.sqrt(Math.min(1, count / FULL_BAR));
      return `M${x(day)} ${BASELINE}v${-height}`;
    });
  const [peak, most] = days.reduce((best, day) => (day[1] > best[1] ? day : best));
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path className="grid" d={grid.join("")} />
        <path className="run" d={`M${x(span.first)} ${BASELINE}H${x(span.last)}`} />
        <path className="bars" d={bars.join("")} />
      </svg>
      <span className="visually-hidden">
        {t.busiest(formatSpan(span, language), formatDay(peak, language), most)}
      </span>
    </>
  );
}
