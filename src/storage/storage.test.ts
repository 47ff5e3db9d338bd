import "fake-indexeddb/auto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { range } from "../core/math/arrays";
import { sampleArticles } from "../core/testing";
import { createTasks } from "../ingest/tasks";
import { restoreBackup, writeBackup } from "./backup";
import {
  createCorpus,
  deleteCorpus,
  getCorpus,
  listCorpora,
  listFiles,
  newId,
  updateCorpus,
} from "./corpora";
import { database } from "./database";
import { addFiles, refreshIndex } from "./importing";
import { openCorpus } from "./openCorpus";
import { readAgain } from "./readAgain";
import { CORPUS_STORES, startingWith } from "./schema";
import { workStore } from "./work";

const quietly = () => {};
const poolOf = (size) => range(size).map(createTasks);
const notes = workStore("note");
const fileOf = (name, text) => ({ name, blob: new Blob([text]), options: {} });
const jsonLines = (name, rows) =>
  fileOf(name, rows.map(({ extra: _, ...row }) => JSON.stringify(row)).join("\n"));
const english = jsonLines("en.jsonl", sampleArticles("en"));
const japanese = jsonLines("ja.jsonl", sampleArticles("ja"));

async function stored(...drops) {
  const id = newId();
  await createCorpus({ id, name: "Test" });
  for (const files of drops) await (await addFiles(id, files, poolOf(1), quietly)).keepCounts();
  return id;
}

async function contentsOf(id) {
  const { archive, index } = await openCorpus(id);
  const { vocabulary, keyVectors, copyOf } = index;
  const all = range(archive.size);
  return {
    articles: await archive.articles(all),
    keys: all.map((i) => archive.key(i)),
    vocabulary,
    keyVectors,
    copyOf,
  };
}

test("importing in stages gives what importing at once gives", async () => {
  const inStages = await contentsOf(await stored([english], [japanese]));
  expect(inStages.articles).toEqual([...sampleArticles("en"), ...sampleArticles("ja")]);
  expect(inStages).toEqual(await contentsOf(await stored([english, japanese])));
});

test("the size of the pool makes no difference", async () => {
  // Padding makes each file large enough to be read by a worker of its own.
  const files = range(3).map((file) =>
    jsonLines(
      `${file}.jsonl`,
      range(2100).map((i) => ({
        title: `Dam ${file} ${i}`,
        body: `w${i % 97}${" ".repeat(1200)}x`,
      })),
    ),
  );
  const [alone, together] = [await stored(files), await stored()];
  await addFiles(together, files, poolOf(3), quietly);
  const [first, second] = [await contentsOf(alone), await contentsOf(together)];
  expect(first.articles).toHaveLength(6300);
  expect(JSON.stringify(second) === JSON.stringify(first)).toBe(true);
});

test("articles that are stored already are reported, and not doubled", async () => {
  const id = await stored([jsonLines("start.jsonl", sampleArticles("en").slice(0, 30))]);
  const { files } = await addFiles(id, [english], poolOf(1), quietly);
  expect(files[0].alreadyStored).toBe(30);
  expect((await contentsOf(id)).articles).toEqual(sampleArticles("en"));
});

test("counts and a snapshot from another version of the index are rebuilt", async () => {
  const id = await stored([english]);
  const before = await contentsOf(id);
  const { snapshot } = await getCorpus(id);
  await (await database()).put("counts", { version: 0 }, [id, 0]);
  await (await database()).delete("snapshots", startingWith(id));
  await updateCorpus(id, { snapshot: { ...snapshot, version: 0 } });
  await refreshIndex(id, poolOf(1));
  expect(await contentsOf(id)).toEqual(before);
});

test("a corrected file keeps its place, and the user's work follows its records", async () => {
  const table = fileOf(
    "table.csv",
    "title,text,other\nFerry,Wrong one,Right one\nDam,Wrong two,Right two\n",
  );
  const id = await stored([english, table, japanese]);
  const place = sampleArticles("en").length + 1;
  const before = await contentsOf(id);
  await notes.update(id, "a", () => ({ about: [before.keys[0], before.keys[place]] }));

  const corrected = { ...table, number: 1, options: { columns: { body: "other" } } };
  expect(await readAgain(id, corrected, poolOf(1), quietly)).toBe(true);
  const after = await contentsOf(id);
  expect(after.articles[place]).toMatchObject({ title: "Dam", body: "Right two" });
  expect(after.keys[place]).not.toBe(before.keys[place]);
  expect(await notes.get(id, "a")).toEqual({ about: [before.keys[0], after.keys[place]] });
  expect(after).toEqual(await contentsOf(await stored([english, corrected, japanese])));
});

test("a correction under which nothing can be read changes nothing", async () => {
  const id = await stored([english]);
  expect(
    await readAgain(
      id,
      { ...english, number: 0, options: { to: "1900-01-01" } },
      poolOf(1),
      quietly,
    ),
  ).toBe(false);
  expect((await contentsOf(id)).articles).toEqual(sampleArticles("en"));
});

test("a backup restores the articles, their keys, the reports and the user's work", async () => {
  const id = await stored([english], [japanese]);
  await notes.update(id, "a", () => "𠮷田さん😢");
  const copy = newId();
  await restoreBackup(copy, await writeBackup(id, quietly), poolOf(2), quietly);
  expect(await contentsOf(copy)).toEqual(await contentsOf(id));
  expect(await listFiles(copy)).toEqual(await listFiles(id));
  expect(await notes.list(copy)).toEqual(["𠮷田さん😢"]);
});

test("a backup in format 1 opens, and its keys are still those that an import gives", async () => {
  const fields = { id: "a", date: "2021-03-04", source: "", url: "", story: "", category: "" };
  const article = { ...fields, unjudged: [], extra: { page: "4" }, title: "港の橋", body: "Shut." };
  const key = "b73eb9689882ad14";
  const work = [{ kind: "note", id: "a", value: key }];
  const header = {
    name: "Old",
    sample: null,
    size: 1,
    nextFile: 1,
    unfinished: [],
    files: [],
    work,
  };
  const lines = [header, { key, file: 0, record: 1, article }].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
  const id = newId();
  await restoreBackup(
    id,
    new Blob(["zokuho-backup 1\n", gzipSync(lines.join(""))]),
    poolOf(1),
    quietly,
  );
  expect(await contentsOf(id)).toMatchObject({ articles: [article], keys: await notes.list(id) });

  const same = fileOf("a.csv", "id,date,title,body,page\na,2021-03-04,港の橋,Shut.,4\n");
  expect((await addFiles(id, [same], poolOf(1), quietly)).files[0].alreadyStored).toBe(1);
});

test("a backup that is cut or changed anywhere is refused, and leaves nothing behind", async () => {
  const bytes = new Uint8Array(
    await (await writeBackup(await stored([english]), quietly)).arrayBuffer(),
  );
  const corpora = await (await database()).count("corpora");
  for (const place of [16, 40, 900, bytes.length >> 1, bytes.length - 6]) {
    for (const damaged of [bytes.slice(0, place), bytes.with(place, bytes[place] ^ 0x55)]) {
      await expect(
        restoreBackup(newId(), new Blob([damaged]), poolOf(1), quietly),
      ).rejects.toMatchObject({ name: "BackupDamaged" });
    }
  }
  expect(await (await database()).count("corpora")).toBe(corpora);
});

test("deleting a corpus removes all of it and nothing else", async () => {
  const [kept, deleted] = [await stored([english]), await stored([english])];
  await notes.update(deleted, "a", () => "note");
  await deleteCorpus(deleted);
  for (const store of CORPUS_STORES)
    expect(await (await database()).count(store, startingWith(deleted))).toBe(0);
  expect((await listCorpora()).map(({ id }) => id)).not.toContain(deleted);
  expect((await contentsOf(kept)).articles).toEqual(sampleArticles("en"));
  await expect(notes.update(deleted, "a", () => "late")).rejects.toMatchObject({
    name: "CorpusGone",
  });
});
