import { expect, test } from "vitest";
import { bestMatches } from "./stories";

test("the best chain is the one with the highest F, not the most hits, and unjudged articles are free", () => {
  const story = { name: "flood", articles: [0, 1, 2, 3, 4], unjudged: new Set([5]) };
  // The first chain scores 2·3 / (9 + 5); the second 2·2 / (2 + 5).
  const chains = [
    [0, 1, 2, 6, 7, 8, 9, 10, 11],
    [3, 4, 5],
  ];
  expect(bestMatches([story], chains)).toEqual([
    { precision: 1, recall: 0.4, f: 4 / 7, found: 3, pieces: 2 },
  ]);
});
