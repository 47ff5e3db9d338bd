import { expect, test } from "vitest";
import { scratchFile, zokuho } from "./zokuho";

const SLOW = { timeout: 120_000 };
const lines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\n");

const SHUT = "Engineers shut the canal lock on Monday after water broke through its lower gate.";
const FIRE = "A fire destroyed the old timber yard beside the railway station overnight.";
const articles = scratchFile(
  "articles.jsonl",
  lines([
    { id: "a", story: "lock", date: "2022-05-02", source: "Post", body: SHUT },
    { id: "b", story: "fire", body: FIRE },
    { id: "c", body: "Nothing else happened." },
  ]),
);

test("summarises each group, cites its sentences, and says why one has none", SLOW, () => {
  const { rows, stderr } = zokuho("summarize", articles, "--by", "story", "--words", "12");
  expect(rows).toMatchObject([
    { group: "lock", summary: "", front: [], reason: expect.stringContaining("--words 14") },
    {
      group: "fire",
      summary: FIRE,
      sentences: [{ id: "b", start: 0 }],
      front: [{ summary: FIRE }],
    },
  ]);
  expect(stderr).toContain("in no group: 1");
});

test.each([
  [["--by", "desk"], 'column "desk"'],
  [["--words", "9", "--bytes", "9"], "cannot be used with"],
])("refuses %j", SLOW, (flags, message) => {
  const { status, stdout, stderr } = zokuho("summarize", articles, ...flags);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});

test("scores every method, and every member of a front", SLOW, () => {
  // The only sentence has 3 of these 4 words, and 2 of the 3 pairs.
  const references = scratchFile(
    "references.jsonl",
    lines([{ story: "lock", references: ["The canal lock failed."] }]),
  );
  const evaluate = (...flags: string[]) =>
    zokuho("evaluate", "summaries", articles, "--references", references, ...flags).rows;
  const scored = (...methods: string[]) =>
    methods.map((method) => ({ method, rouge1: 3 / 4, rouge2: 2 / 3 }));
  expect(evaluate("--trials", "2")).toMatchObject(
    scored("best", "paper", "freqsum", "greedy-kl", "lead"),
  );
  expect(evaluate("--front")).toMatchObject(scored("best", "paper"));
});
