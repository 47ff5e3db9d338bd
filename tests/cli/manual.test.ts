import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { zokuho } from "./zokuho";

const examples = readFileSync("docs/command-line.md", "utf8").match(/^zokuho \w.* public\/.*$/gm);

test.each(examples)("the manual's example works: %s", (example) => {
  const { status, rows } = zokuho(...example.split(" ").slice(1));
  expect(status).toBe(0);
  expect(rows.length).toBeGreaterThan(0);
});
