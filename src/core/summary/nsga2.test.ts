import { expect, test } from "vitest";
import { range, sum } from "../math/arrays";
import { DEFAULT_EVOLUTION, evolve } from "./nsga2";

const values = [9, 7, 6, 5, 3, 8, 2, 4];
const weights = [5, 4, 2, 3, 1, 7, 2, 1];
const objectivesOf = (genome) => [
  -sum(genome.map((i) => values[i])),
  sum(genome.map((i) => weights[i])),
];
const knapsack = { bits: 8, seeds: [], repair: (genome) => genome, objectivesOf };

const frontsOf = (changes, problem = knapsack) => [
  ...evolve(problem, { ...DEFAULT_EVOLUTION, ...changes }),
];

test("finds the whole front of a knapsack that is small enough to enumerate", () => {
  const all = range(256).map((mask) => objectivesOf(range(8).filter((bit) => (mask >> bit) & 1)));
  const front = all.filter(([v, w]) => !all.some(([x, y]) => x <= v && y <= w && x + y < v + w));
  const found = frontsOf({ generations: 200 }).at(-1);
  expect(new Set(found.map(({ objectives }) => objectives.join()))).toEqual(
    new Set(front.map(String)),
  );
});

test("never loses the best value found, even in a small population", () => {
  const best = frontsOf({ population: 8 }).map((front) =>
    Math.min(...front.map(({ objectives }) => objectives[0])),
  );
  expect(best).toHaveLength(51);
  expect(best).toEqual(best.toSorted((a, b) => b - a));
  expect(best.at(-1)).toBeLessThan(best[0]);
});

test("with neither crossover nor mutation nothing new arises; crossover alone recombines", () => {
  const problem = { ...knapsack, seeds: [[0], [7]] };
  const genomes = (crossover) =>
    frontsOf({ crossover, mutation: 0 }, problem)
      .at(-1)
      .map(({ genome }) => genome.join());
  expect(genomes(0).toSorted()).toEqual(["", "0", "7"]);
  expect(genomes(1).toSorted()).toEqual(["", "0", "0,7", "7"]);
});

test("one seed gives one run", () => {
  expect(frontsOf({ seed: 5 })).toEqual(frontsOf({ seed: 5 }));
  expect(frontsOf({ seed: 5 })).not.toEqual(frontsOf({ seed: 6 }));
});
