import { expect, test } from "vitest";
import { groupBy, sum } from "../../src/core/math/arrays";
import { plantedArticles } from "../../src/core/topics/testing";
import { scratchFile, zokuho } from "./zokuho";

const articles = [...plantedArticles([30, 20]), { title: "Zyzzyva" }].map((article, i) => ({
  id: `a${i}`,
  ...article,
}));
const file = scratchFile("news.jsonl", articles.map((one) => JSON.stringify(one)).join("\n"));

test("topics gives each article's group in file order, and names the groups on standard error", () => {
  const { rows, stderr } = zokuho("topics", file, "--stop-word", "ferries");
  expect(rows.map(({ id, group }) => [id, group])).toEqual(
    articles.map(({ id }, i) => [id, i < 30 ? 1 : i < 50 ? 2 : null]),
  );
  expect(stderr).toMatch(/Group 1 \(30\): .*harbour/);
  expect(stderr).not.toContain("ferry");
  expect(stderr).toContain("Unassigned: 1");
});

test("--lda gives shares that sum to 1", () => {
  const { rows } = zokuho("topics", file, "--lda", "4");
  const totals = Array.from(groupBy(rows, ({ id }) => id).values(), (shares) =>
    sum(shares.map(({ share }) => share)).toFixed(2),
  );
  expect(totals).toEqual(articles.map((_, i) => (i < 50 ? "1.00" : "0.00")));
});

test("evaluate topics gives a mean and a spread", () => {
  const { rows } = zokuho("evaluate", "topics", file, "--method", "pagerank", "--seeds", "2");
  expect(rows).toMatchObject([
    { method: "pagerank", accuracy: 1, accuracySpread: 0, articles: 50 },
  ]);
});

test("settings that contradict each other are refused", () => {
  const { status, stderr } = zokuho("topics", file, "--lda", "4", "--groups", "2");
  expect(status).toBe(1);
  expect(stderr).toContain("cannot be used with");
});
