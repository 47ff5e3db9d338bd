import { DAY_MS, type DayRange } from "../../core/corpus/days";
import { type DayStyle, formatDay } from "./format";
import type { Language } from "./language";

export type Tick = { day: number; label: string };

const DAY_STEPS = [1, 2, 7, 14];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 12_000];

/** At most `most` round dates within a span: days, firsts of months, or New Year's Days. */
export function timeTicks({ first, last }: DayRange, most: number, language: Language): Tick[] {
  const ticks: Tick[] = [];
  const add = (day: number, style: DayStyle): number =>
    ticks.push({ day, label: formatDay(day, language, style) });
  const dayStep = DAY_STEPS.find((step) => (last - first) / step < most);
  if (dayStep) {
    for (let day = first; day <= last; day += dayStep) add(day, "dayOfYear");
    return ticks;
  }
  const monthStep = MONTH_STEPS.find((step) => (last - first) / (30 * step) < most) ?? 120_000;
  const start = new Date(first * DAY_MS);
  const firstMonth = start.getUTCFullYear() * 12 + start.getUTCMonth();
  for (let month = firstMonth - (firstMonth % monthStep); ; month += monthStep) {
    const day = new Date(0).setUTCFullYear(0, month, 1) / DAY_MS;
    if (day > last) return ticks;
    if (day >= first) add(day, monthStep < 12 ? "month" : "year");
  }
}
