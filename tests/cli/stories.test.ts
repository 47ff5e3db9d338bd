import { expect, test } from "vitest";
import { sampleArticles } from "../../src/core/testing";
import { scratchFile, zokuho } from "./zokuho";

const SAMPLE = "public/samples/en.jsonl";

test("stories gives every article, in file order, with its story's name and size", () => {
  const { status, rows } = zokuho("stories", SAMPLE);
  expect(status).toBe(0);
  expect(rows.map(({ id }) => id)).toEqual(sampleArticles("en").map(({ id }) => id));
  for (const { story, size } of rows) {
    expect(rows.filter((row) => row.story === story)).toHaveLength(size);
  }
  expect(rows[0].name).toMatch(/ferry/i);
  expect(rows.filter(({ copyOf }) => copyOf === rows[0].id)).toMatchObject([
    { story: rows[0].story },
  ]);
});

test("evaluate stories scores each labelled story, then gives the mean", () => {
  const { rows } = zokuho("evaluate", "stories", SAMPLE);
  const { meanF, stories } = rows.pop();
  expect(rows).toHaveLength(stories);
  expect(meanF).toBeCloseTo(rows.reduce((total, { f }) => total + f, 0) / stories);
  expect(meanF).toBeGreaterThan(0.88);
});

test("evaluate stories says so when there are no labels", () => {
  const file = scratchFile("plain.jsonl", '{"title": "Ferry stalls", "body": "It stalled."}\n');
  const { status, stderr } = zokuho("evaluate", "stories", file);
  expect(status).toBe(1);
  expect(stderr).toContain('"story" column');
});
