import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "./arrays";
import { topOf } from "./top";

test("gives what a full sort gives, ties to the lower number", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(6), { maxLength: 60, size: "max" }),
      fc.nat(70),
      (scores, limit) => {
        const sorted = range(scores.length).sort((a, b) => scores[b] - scores[a] || a - b);
        expect([...topOf(range(scores.length).reverse(), scores, limit)]).toEqual(
          sorted.slice(0, limit),
        );
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
