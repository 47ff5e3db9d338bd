import { expect, test } from "vitest";
import { scoreGrouping } from "./groupingScores";

test("two groups cannot both claim one class", () => {
  // By majority both groups are "a", and 5 of 6 are right. One to one, group 1 has to be "b".
  const { accuracy, f } = scoreGrouping([0, 0, 0, 1, 1, 1], ["a", "a", "a", "a", "a", "b"]);
  expect(accuracy).toBeCloseTo(4 / 6);
  expect(f).toBeCloseTo((6 / 8 + 2 / 4) / 2);
});

test("unassigned articles and classes without a group count as wrong", () => {
  const { accuracy, f } = scoreGrouping([0, 0, -1, -1], ["a", "a", "a", "b"]);
  expect(accuracy).toBe(0.5);
  expect(f).toBeCloseTo((4 / 5 + 0) / 2);
  expect(scoreGrouping([-1, -1], ["a", "b"])).toEqual({ accuracy: 0, f: 0 });
});
