import { fault } from "../ingest/faults";
import type { ImportedFile } from "../ingest/pipeline";
import { announce } from "./changes";
import { database, writeTo } from "./database";
import { CORPUS_STORES, type CorpusRecord, startingWith } from "./schema";

export type NewCorpus = Pick<CorpusRecord, "id" | "name"> & Partial<CorpusRecord>;

export function newId(): string {
  return crypto.randomUUID().slice(-12);
}

export async function createCorpus(fields: NewCorpus): Promise<void> {
  const transaction = (await database()).transaction("corpora", "readwrite");
  const record: CorpusRecord = {
    created: Date.now(),
    sample: null,
    size: 0,
    span: null,
    chunks: [],
    nextChunk: 0,
    nextFile: 0,
    unfinished: [],
    restoring: false,
    snapshot: null,
    ...fields,
  };
  await Promise.all([transaction.store.add(record), transaction.done]);
  announce("corpora");
}

/** Newest first. */
export async function listCorpora(): Promise<CorpusRecord[]> {
  const records = await (await database()).getAll("corpora");
  return records.filter(({ restoring }) => !restoring).sort((a, b) => b.created - a.created);
}

export async function getCorpus(corpus: string): Promise<CorpusRecord> {
  const record = await (await database()).get("corpora", corpus);
  if (!record) throw fault("CorpusGone");
  return record;
}

export async function updateCorpus(corpus: string, changes: Partial<CorpusRecord>): Promise<void> {
  await writeTo(corpus, [], (transaction, record) =>
    transaction.objectStore("corpora").put({ ...record, ...changes }),
  );
  announce("corpora");
}

export async function deleteCorpus(corpus: string): Promise<void> {
  await writeTo(corpus, CORPUS_STORES, (transaction) =>
    Promise.all([
      transaction.objectStore("corpora").delete(corpus),
      ...CORPUS_STORES.map((store) => transaction.objectStore(store).delete(startingWith(corpus))),
    ]),
  );
  announce("corpora");
}

/** Frees the space of restores that were cut off. */
export async function deleteAbandonedRestores(): Promise<void> {
  for (const { id, restoring } of await (await database()).getAll("corpora")) {
    if (!restoring) continue;
    await navigator.locks.request(lockOf(id), async () => {
      if ((await (await database()).get("corpora", id))?.restoring) await deleteCorpus(id);
    });
  }
}

export async function listFiles(corpus: string): Promise<ImportedFile[]> {
  return (await database()).getAll("files", startingWith(corpus));
}

/** Runs `work` once no other tab is changing this corpus's articles. */
export function asSoleWriter<T>(corpus: string, work: () => Promise<T>): Promise<T> {
  return navigator.locks.request(lockOf(corpus), work);
}

function lockOf(corpus: string): string {
  return `zokuho-corpus-${corpus}`;
}
