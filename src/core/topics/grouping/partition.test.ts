import { expect, test } from "vitest";
import { range, sum } from "../../math/arrays";
import { randomBelow, seededRandom } from "../../math/random";
import { sparseOf } from "../testing";
import { Partition } from "./partition";

test.each([2, 4, 7])("among %i groups, no single move improves the result", (groupCount) => {
  const random = seededRandom(groupCount);
  const rows = range(40)
    .map(() => range(6).map(() => Math.max(0, random() - 0.3)))
    .map((row) => row.map((value) => value / Math.hypot(...row)));
  const cohesionOf = (groupOf: Int32Array) =>
    sum(
      range(groupCount).map((group) => {
        const members = rows.filter((_, row) => groupOf[row] === group);
        return Math.hypot(...range(6).map((column) => sum(members.map((row) => row[column]))));
      }),
    );
  const groupOf = Int32Array.from(rows, () => randomBelow(random, groupCount));
  const { cohesion } = new Partition(sparseOf(rows), 6, groupOf, groupCount).improve(100);
  expect(cohesion).toBeCloseTo(cohesionOf(groupOf), 3);
  for (const row of rows.keys()) {
    for (const group of range(groupCount)) {
      expect(cohesionOf(groupOf.with(row, group))).toBeLessThan(cohesion + 1e-3);
    }
  }
});
