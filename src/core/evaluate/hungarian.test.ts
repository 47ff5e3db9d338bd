import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../math/arrays";
import { bestMatching } from "./hungarian";

function bestByTrying([row, ...rest]: number[][], taken: number[] = []): number {
  if (!row) return 0;
  const options = row.map((gain, j) =>
    taken.includes(j) ? 0 : gain + bestByTrying(rest, [...taken, j]),
  );
  return Math.max(bestByTrying(rest, taken), ...options);
}

test("the matching is one to one, and as good as trying every one", () => {
  const tables = fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(fc.nat(9), { minLength: width, maxLength: width }), { maxLength: 5 }),
    );
  fc.assert(
    fc.property(tables, (gains) => {
      const matching = bestMatching(gains);
      const used = matching.filter((column) => column >= 0);
      expect(new Set(used).size).toBe(used.length);
      expect(sum(matching.map((column, row) => gains[row][column] ?? 0))).toBe(bestByTrying(gains));
    }),
    { seed: 1, numRuns: 300 },
  );
});
