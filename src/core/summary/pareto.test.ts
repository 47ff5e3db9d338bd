import fc from "fast-check";
import { expect, test } from "vitest";
import { crowdingOf, kneeOf, sortIntoFronts } from "./pareto";

const beats = (a, b) => a.every((value, k) => value <= b[k]) && a.some((value, k) => value < b[k]);

test("the fronts are those found by peeling off undominated points, ties and copies included", () => {
  const point = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(point, { maxLength: 40, size: "max" }), (points) => {
      const peeled = [];
      for (let left = [...points.keys()]; left.length > 0;) {
        const front = left.filter((i) => !left.some((j) => beats(points[j], points[i])));
        peeled.push(front);
        left = left.filter((i) => !front.includes(i));
      }
      expect(sortIntoFronts(points).map((front) => front.toSorted((a, b) => a - b))).toEqual(
        peeled,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("crowding matches a search for each point's neighbours", () => {
  const column = fc.uniqueArray(fc.integer({ min: 0, max: 999 }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(fc.tuple(column, column, column), (columns) => {
      const distances = crowdingOf(columns[0].map((_, i) => columns.map((values) => values[i])));
      for (const [i, distance] of distances.entries()) {
        const gaps = columns.map((values) => {
          const above = Math.min(...values.filter((value) => value > values[i]));
          const below = Math.max(...values.filter((value) => value < values[i]));
          return (above - below) / (Math.max(...values) - Math.min(...values));
        });
        expect(distance).toBeCloseTo(gaps[0] + gaps[1] + gaps[2], 12);
      }
    }),
    { seed: 1 },
  );
});

test("an objective on which all agree adds no distance", () => {
  expect(crowdingOf([[1, 7], [0, 7], [4, 7]])).toEqual([1, Infinity, Infinity]); // prettier-ignore
});

test("the knee does not depend on the objectives' scales", () => {
  expect(kneeOf([[0, 1000], [0.2, 300], [1, 0]])).toBe(1); // prettier-ignore
});
