import type { FileReport } from "./reading";

/** `read` is the sum of `kept`, `alreadyStored` and `skipped`. */
export type Totals = Record<
  "read" | "kept" | "alreadyStored" | "skipped" | "undated" | "headlineOnly",
  number
>;

export function totalsOf(files: { report: FileReport; alreadyStored: number }[]): Totals {
  const totals = { read: 0, kept: 0, alreadyStored: 0, skipped: 0, undated: 0, headlineOnly: 0 };
  for (const { report, alreadyStored } of files) {
    totals.read += report.read;
    totals.kept += report.kept - alreadyStored;
    totals.alreadyStored += alreadyStored;
    totals.skipped += report.read - report.kept;
    totals.undated += report.undated;
    totals.headlineOnly += report.headlineOnly;
  }
  return totals;
}

/** Whether some or all of the file is unread. */
export function hasFailed({ problem, question, members }: FileReport): boolean {
  return problem !== null || question !== null || (members?.failed ?? 0) > 0;
}

export function needsAttention(report: FileReport): boolean {
  return hasFailed(report) || report.skipped.length > 0 || report.warnings.length > 0;
}
