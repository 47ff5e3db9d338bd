import { expect, test } from "vitest";
import { decode } from "../core/corpus/storedColumn";
import { sampleArticles } from "../core/testing";
import { ANALYSES } from "./analyses";
import { analysis } from "./analysis";
import { Engine } from "./engine";
import { corpusFrom, engineOf, jsonLines, writerOf } from "./testing";

const english = jsonLines("en.jsonl", sampleArticles("en"));
const quietly = { signal: new AbortController().signal, onProgress() {} };

/** An engine whose long analyses are answered by `run`. */
async function engineWith(corpus, run) {
  return Engine.open(corpus, (await corpus.record()).revision, { threads: { count: 1, run } });
}

test("a stored result is found again after a reload, until the articles change", async () => {
  const corpus = await corpusFrom([[english]]);
  let runs = 0;
  const run = async () => ({ found: ++runs });
  const result = async (settings) =>
    (await engineWith(corpus, run)).result(ANALYSES.themes, settings);
  expect(await result({ kind: "lda", topicCount: 3 })).toEqual({ found: 1 });
  expect(await result({ topicCount: 3, kind: "lda" })).toEqual({ found: 1 });
  expect(await result({ kind: "lda", topicCount: 4 })).toEqual({ found: 2 });
  await writerOf(corpus).add([jsonLines("more.jsonl", [{ title: "Dam opens" }])]);
  expect(await result({ kind: "lda", topicCount: 3 })).toEqual({ found: 3 });
});

test("only an analysis's latest few results are stored", async () => {
  const corpus = await corpusFrom([[english]]);
  const engine = await engineWith(corpus, async () => ({}));
  for (let seed = 0; seed < 20; seed++) await engine.result(ANALYSES.themes, { seed });
  const rows = await corpus.read(["results"], (transaction) => transaction.count("results"));
  expect(rows).toBe(ANALYSES.themes.keeps + 1);
});

test("two callers share one run, which stops when the last of them does", async () => {
  const signals = [];
  const engine = await engineWith(await corpusFrom([[english]]), (_name, _settings, { signal }) => {
    signals.push(signal);
    return new Promise(() => {});
  });
  const callers = [new AbortController(), new AbortController()];
  const results = callers.map(({ signal }) => engine.result(ANALYSES.themes, {}, { signal }));
  await expect.poll(() => signals.length).toBe(1);
  for (const [i, caller] of callers.entries()) {
    expect(signals[0].aborted).toBe(false);
    caller.abort();
    await expect(results[i]).rejects.toMatchObject({ name: "AbortError" });
  }
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
});

test("an analysis reaches no label, through its reader or through another analysis", async () => {
  const engine = await engineOf(await corpusFrom([[english]]));
  const { story } = sampleArticles("en")[0];
  const prying = analysis({}, async (reader) => {
    const { archive } = await reader.corpus();
    const methods = Object.entries(archive).filter(([, value]) => typeof value === "function");
    const argument = { headline: 0, key: 0, find: "", findAll: [""] };
    const shown = [];
    const look = (_article, { title, body }) => shown.push(decode(title), decode(body));
    const given = methods.map(([name, method]) => method(argument[name] ?? [0], look));
    return [await Promise.all(given), shown];
  });
  const seen = JSON.stringify(await engine.compute(prying, null, quietly));
  expect(seen).toContain(sampleArticles("en")[0].title);
  expect(seen).not.toContain(story);

  const asking = analysis({}, (_reader, _settings, job) => job.result(ANALYSES.labels, {}));
  await expect(engine.compute(asking, null, quietly)).rejects.toThrow("labels");
});

test("a reader stays at its revision while articles are added", async () => {
  const corpus = await corpusFrom([[english]]);
  const engine = await engineOf(corpus);
  await writerOf(corpus).add([jsonLines("more.jsonl", [{ title: "Dam opens" }])]);
  const { archive, index } = await engine.readers.plain.corpus();
  expect([archive.size, index.size]).toEqual([122, 122]);
});
