/** Later than any day, so that undated articles sort last. Small enough to subtract from. */
export const UNDATED = 2 ** 29;

export const DAY_MS = 86_400_000;

/** Days since 1970-01-01. */
export function dayOf(date: string | null): number {
  return date === null ? UNDATED : Date.parse(date.slice(0, 10)) / DAY_MS;
}

export function dateOf(day: number): string | null {
  return day === UNDATED ? null : new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Orders article numbers by day, undated last, ties in file order. */
export function byDay(days: Int32Array): (a: number, b: number) => number {
  return (a, b) => days[a] - days[b] || a - b;
}

export type DayRange = { first: number; last: number };

/** Null if none of the days is known. */
export function spanOf(days: Iterable<number>): DayRange | null {
  let first = UNDATED;
  let last = -UNDATED;
  for (const day of days) {
    if (day === UNDATED) continue;
    first = Math.min(first, day);
    last = Math.max(last, day);
  }
  return first === UNDATED ? null : { first, last };
}
