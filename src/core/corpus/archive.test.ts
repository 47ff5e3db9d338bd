import { expect, test } from "vitest";
import { corpusOf, sampleArticles } from "../testing";

test("gives back articles as they went in, in the order asked for", async () => {
  const articles = sampleArticles("en");
  articles[3] = { ...articles[3], title: "\ufeff𠮷田さん😢", extra: { page: 4, tags: ["a"] } };
  const { archive } = corpusOf(articles, 10);
  const wanted = [57, 3, 121, 3, 10, 9];
  expect(await archive.articles(wanted)).toEqual(wanted.map((article) => articles[article]));
});

test("equal records get different keys, and a key finds its article", () => {
  const { archive } = corpusOf([
    { id: "a", body: "Same" },
    { id: "a", body: "Same" },
    { body: "Other" },
  ]);
  const keys = [0, 1, 2].map((article) => archive.key(article));
  expect(keys.map((key) => archive.find(key))).toEqual([0, 1, 2]);
  expect(archive.find("0".repeat(16))).toBe(-1);
  expect(archive.headline(2)).toMatchObject({ id: keys[2], title: "Other" });
});

test("a record's key does not depend on what else is in its file", () => {
  const record = { title: "Ferry stalls", date: "2021-03-04" };
  expect(corpusOf([{ body: "Dam" }, record]).archive.key(1)).toBe(
    corpusOf([record]).archive.key(0),
  );
});
