import fc from "fast-check";
import { expect, test } from "vitest";
import { mean, range } from "../math/arrays";
import { seededRandom } from "../math/random";
import { averageLink } from "./averageLink";

function graphOf(weights: number[][]) {
  const edges = weights.map((row) => range(row.length).filter((column) => row[column] > 0));
  return {
    offsets: Uint32Array.from(range(edges.length + 1), (row) => edges.slice(0, row).flat().length),
    columns: Uint32Array.from(edges.flat()),
    values: Float32Array.from(weights.flat().filter((weight) => weight > 0)),
  };
}

/** The definition: merge the best pair, again and again. */
function bruteForce(weights: number[][], cut: number) {
  let groups = range(weights.length).map((node) => [node]);
  for (;;) {
    const [best] = groups
      .flatMap((a, i) => groups.slice(i + 1).map((b) => ({ a, b })))
      .map(({ a, b }) => ({ a, b, link: mean(a.flatMap((x) => b.map((y) => weights[x][y]))) }))
      .sort((x, y) => y.link - x.link);
    if (!best || best.link <= cut) break;
    groups = [...groups.filter((g) => g !== best.a && g !== best.b), [...best.a, ...best.b]];
  }
  return weights.map((_, node) => Math.min(...groups.filter((g) => g.includes(node)).flat()));
}

test("a missing edge counts as zero", () => {
  // Once 0 and 1 merge, their mean link to 2 is (0 + 0.5) / 2.
  const path = graphOf([
    [0, 0.9, 0],
    [0.9, 0, 0.5],
    [0, 0.5, 0],
  ]);
  expect([...averageLink(path, 0.26)]).toEqual([0, 0, 2]);
  expect([...averageLink(path, 0.24)]).toEqual([0, 0, 0]);
});

test("it gives the groups that always merging the best pair gives", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 0, max: 25 }), (seed, size) => {
      const random = seededRandom(seed);
      const density = random();
      const cut = random() / 2;
      const weights = range(size).map(() => range(size).fill(0));
      for (const a of range(size)) {
        for (const b of range(a)) weights[a][b] = weights[b][a] = random() < density ? random() : 0;
      }
      expect([...averageLink(graphOf(weights), cut)]).toEqual(bruteForce(weights, cut));
    }),
    { seed: 1 },
  );
});

test("equal weights everywhere end in one group", () => {
  const weights = range(40).map((a) => range(40).map((b) => (a === b ? 0 : 0.1)));
  expect([...averageLink(graphOf(weights), 0.05)]).toEqual(range(40).fill(0));
});
