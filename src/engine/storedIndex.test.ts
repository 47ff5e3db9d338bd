import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { sampleArticles } from "../core/testing";
import { ANALYSES } from "./analyses";
import type { Engine } from "./engine";
import { isSettled } from "./storedCorpus";
import { browserStore, corpusFrom, engineOf, fillingStore, jsonLines, writerOf } from "./testing";

const [english, japanese] = [sampleArticles("en"), sampleArticles("ja")];
const files = [jsonLines("en.jsonl", english), jsonLines("ja.jsonl", japanese)];
const onTermFile = (name: string) =>
  corpusFrom([files], { ...browserStore(name), leastForTermFile: english.length + 1 });
const hasTermFile = async ({ readers }: Engine) =>
  "termFile" in (await readers.plain.corpus()).index;
const requestFor = (text: string) => ({ text, order: "best", from: null, to: null, within: null });
const hitsOf = (engine: Engine, text: string) => engine.result(ANALYSES.hits, requestFor(text));

test("a corpus on a term file answers as one with its postings in memory does", async () => {
  const onDisk = await engineOf(await onTermFile("same"));
  const inMemory = await engineOf(await corpusFrom([files]));
  expect([await hasTermFile(onDisk), await hasTermFile(inMemory)]).toEqual([true, false]);
  for (const text of [
    "ferry -toll",
    "title:ferry OR c*",
    '"Hesk Island"',
    "the",
    "いじめ OR 学校",
  ]) {
    const expected = await hitsOf(inMemory, text);
    expect(expected.length).toBeGreaterThan(1);
    expect(await hitsOf(onDisk, text)).toEqual(expected);
  }
  expect(await onDisk.result(ANALYSES.storyTree, null)).toEqual(
    await inMemory.result(ANALYSES.storyTree, null),
  );
  for (const method of ["adaptive", "paper"]) {
    const [found, expected] = await Promise.all(
      [onDisk, inMemory].map((engine) =>
        engine.result(ANALYSES.story, { start: { article: 0 }, method }),
      ),
    );
    expect(found.members).toEqual(expected.members);
  }
});

test("the term file goes when the corpus shrinks, or when its room is needed", async () => {
  const [shrunk, crowded] = [await onTermFile("shrunk"), await onTermFile("crowded")];
  const expected = await hitsOf(await engineOf(crowded), "ferry");
  await writerOf(shrunk).remove(1);
  await crowded.dropCaches();
  for (const engine of [await engineOf(shrunk), await engineOf(crowded)]) {
    expect(await hasTermFile(engine)).toBe(false);
    expect((await hitsOf(engine, "ferry")).toSorted()).toEqual(expected.toSorted());
  }
});

test("with no room for the term file, the index is still stored and handed over", async () => {
  const { disk, store } = fillingStore({ ...browserStore("full"), leastForTermFile: 1 });
  const corpus = await corpusFrom([files], store);
  await corpus.update({ indexed: null });
  disk.writesLeft = 1;
  expect((await writerOf(corpus).repair()).index).toBeDefined();
  expect(isSettled(await corpus.record())).toBe(true);
  expect(await hasTermFile(await engineOf(corpus))).toBe(false);
});
