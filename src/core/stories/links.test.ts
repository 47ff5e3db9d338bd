import { expect, test } from "vitest";
import { UNDATED } from "../corpus/days";
import { range } from "../math/arrays";
import { type SparseMatrix, rowOf } from "../math/sparse";
import { nearestItems, undirected } from "./links";

const LINKING = { neighbours: 30, distant: 0.3 };

function linksOf(matrix: SparseMatrix, row: number) {
  const { columns, values } = rowOf(matrix, row);
  return Object.fromEntries(Array.from(columns, (other, i) => [other, +values[i].toFixed(4)]));
}

test("a link is the cosine, lessened by the days between", () => {
  const vectors = {
    offsets: Uint32Array.of(0, 1, 3, 4, 5, 6),
    columns: Uint32Array.of(0, 0, 1, 0, 2, 0),
    values: Float32Array.of(1, 0.6, 0.8, 1, 1, 1),
  };
  const days = Int32Array.of(0, 0, 10, 10, UNDATED);
  const links = nearestItems({ vectors, days, termCount: 3 }, LINKING, () => {});
  expect(linksOf(links, 0)).toEqual({ 1: 0.6, 2: 0.65, 4: 0.3 });
  expect(linksOf(links, 3)).toEqual({});
});

test("on one crowded day an item keeps few links, and a rare word still reaches a distant item", () => {
  const size = 3000;
  // All share word 0. Item i shares its other word with item i + 1500.
  const vectors = {
    offsets: Uint32Array.from(range(size + 1), (item) => 2 * item),
    columns: Uint32Array.from(range(size).flatMap((item) => [0, 1 + (item % 1500)])),
    values: Float32Array.from(range(size).flatMap(() => [0.6, 0.8])),
  };
  const links = nearestItems(
    { vectors, days: new Int32Array(size), termCount: 1501 },
    LINKING,
    () => {},
  );
  expect(links.columns).toHaveLength(30 * size);
  expect(linksOf(links, 7)[1507]).toBe(0.64);
});

test("a link from either end makes one edge at both", () => {
  const graph = undirected({
    offsets: Uint32Array.of(0, 2, 3, 3),
    columns: Uint32Array.of(1, 2, 0),
    values: Float32Array.of(0.5, 0.25, 0.5),
  });
  expect(graph.columns).toHaveLength(4);
  expect(range(3).map((row) => linksOf(graph, row))).toEqual([
    { 1: 0.5, 2: 0.25 },
    { 0: 0.5 },
    { 0: 0.25 },
  ]);
});
