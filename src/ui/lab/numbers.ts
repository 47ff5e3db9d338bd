export const NO_VALUE = "–";

/** A score from 0 to 1, as the papers print it. */
export function formatScore(score: number | null | undefined): string {
  return score === null || score === undefined ? NO_VALUE : score.toFixed(3);
}

export function formatChange(change: number): string {
  return `${change < 0 ? "−" : "+"}${formatScore(Math.abs(change))}`;
}

/** ROUGE is printed times 100. */
export function formatRouge(recall: number | undefined): string {
  return recall === undefined ? NO_VALUE : (100 * recall).toFixed(2);
}

/** The position of the value that is nearest to a target. */
export function nearestIn(values: readonly number[], target: number): number {
  const distances = values.map((value) => Math.abs(value - target));
  return distances.indexOf(Math.min(...distances));
}

export const ROUGES = [
  ["rouge1", "ROUGE-1"],
  ["rouge2", "ROUGE-2"],
] as const;
