import { expect, test } from "vitest";
import { corpusOf, sampleArticles } from "../testing";
import { groupArticles } from "./groups";
import { isCounter, wholeWord } from "./wholeWords";

test("a cut word gets back the kanji that it is nearly always printed with", () => {
  expect(wholeWord("掲示", "ネット掲示板で。掲示板には。匿名掲示板の")).toBe("掲示板");
  expect(wholeWord("野乳", "真砂野乳業は。真砂野乳業の。真砂野乳業で")).toBe("真砂野乳業");
  expect(wholeWord("映画", "映画館で。映画館の。映画館へ。映画を。映画祭")).toBe("映画");
  expect(wholeWord("映画", "映画館で")).toBe("映画");
});

test("a word that nearly always follows a digit is a counter", () => {
  const text = "3万円と５万円と20万円の年収。2012年収支。年収は。年収も";
  expect([isCounter("万円", text), isCounter("年収", text)]).toEqual([true, false]);
});

test("leaving out a mended word leaves out the parts that it was cut into", async () => {
  const corpus = corpusOf(sampleArticles("ja"));
  const wordsWithout = async (stopWords: string[]) =>
    (await groupArticles(corpus, { stopWords })).words.flat();
  const words = await wordsWithout([]);
  expect(words).toContain("食中毒");
  expect(words).not.toContain("食中");
  expect((await wordsWithout(["食中毒"])).join()).not.toContain("食中");
});
