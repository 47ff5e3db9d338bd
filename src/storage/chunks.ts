import type { Chunk } from "../core/corpus/chunk";
import { spanOf } from "../core/corpus/days";
import type { Counts } from "../core/index/counter";
import type { Snapshot } from "../core/index/snapshot";
import { INDEX_VERSION } from "../core/index/version";
import type { ImportedFile } from "../ingest/pipeline";
import { announce } from "./changes";
import { newId } from "./corpora";
import { type Writing, database, writeTo } from "./database";
import { pack, unpack } from "./packing";
import { type CorpusRecord, startingWith } from "./schema";

export type CountedChunk = { chunk: Chunk<Blob>; counts: Counts };

const CHUNK_STORES = ["chunks", "postings", "counts"] as const;

/**
 * Stores a chunk and its postings, with the reports of the files that it ends, all or nothing. The
 * rest of its counts can wait for `storeCounts`, since only a later import needs them.
 */
export async function appendChunk(
  corpus: string,
  counted: CountedChunk,
  finished: ImportedFile[],
): Promise<void> {
  await writeTo(corpus, ["chunks", "postings", "files"], (transaction, record) => {
    const { days } = counted.chunk;
    const writes = finished.map((file) => putFile(transaction, corpus, file));
    if (days.length > 0) {
      record.chunks.push(record.nextChunk);
      record.size += days.length;
      record.span = spanOf([...days, ...Object.values(record.span ?? {})]);
      writes.push(putChunk(transaction, corpus, record.nextChunk++, counted));
    }
    const ended = new Set(finished.map(({ number }) => number));
    record.unfinished = record.unfinished.filter(({ number }) => !ended.has(number));
    return Promise.all([...writes, transaction.objectStore("corpora").put(record)]);
  });
}

export type Rewrite = {
  /** The whole corpus in order: the numbers of chunks that stay, and new chunks. */
  chunks: (number | CountedChunk)[];
  days: Int32Array;
  snapshot: Snapshot;
  file: ImportedFile;
  /** Carries one piece of the user's work over to the new keys. */
  carryOver(value: unknown): unknown;
};

/** Swaps in a file that was read again, with the snapshot and the user's work, all or nothing. */
export async function rewriteChunks(corpus: string, rewrite: Rewrite): Promise<void> {
  const stores = [...CHUNK_STORES, "files", "snapshots", "results", "work"] as const;
  await writeTo(corpus, stores, async (transaction, record) => {
    const work = transaction.objectStore("work");
    const writes: Promise<unknown>[] = (await work.getAll(startingWith(corpus))).map((item) =>
      work.put({ ...item, value: rewrite.carryOver(item.value) }, [corpus, item.kind, item.id]),
    );
    for (const chunk of record.chunks.filter((number) => !rewrite.chunks.includes(number))) {
      writes.push(
        ...CHUNK_STORES.map((store) => transaction.objectStore(store).delete([corpus, chunk])),
      );
    }
    record.chunks = rewrite.chunks.map((chunk) => {
      if (typeof chunk === "number") return chunk;
      writes.push(putChunk(transaction, corpus, record.nextChunk, chunk));
      return record.nextChunk++;
    });
    record.size = rewrite.days.length;
    record.span = spanOf(rewrite.days);
    writes.push(putFile(transaction, corpus, rewrite.file));
    return Promise.all([...writes, putSnapshot(transaction, record, rewrite.snapshot)]);
  });
  announce("corpora");
  announce("work");
}

/** Swaps in the snapshot of all the corpus's chunks, and returns its revision. */
export async function publishSnapshot(corpus: string, snapshot: Snapshot): Promise<string> {
  const revision = await writeTo(corpus, ["snapshots", "results"], (transaction, record) =>
    putSnapshot(transaction, { ...record, restoring: false }, snapshot),
  );
  announce("corpora");
  return revision;
}

export async function getChunk(corpus: string, chunk: number): Promise<Chunk<Blob>> {
  const stored = await (await database()).get("chunks", [corpus, chunk]);
  if (!stored) throw new Error(`Chunk ${chunk} is missing from storage`);
  return stored;
}

/** Null if the counts are missing, or were made by another version of the index. */
export async function getCounts(corpus: string, chunk: number): Promise<Counts | null> {
  const transaction = (await database()).transaction(["postings", "counts"]);
  const [postings, counts] = await Promise.all([
    transaction.objectStore("postings").get([corpus, chunk]),
    transaction.objectStore("counts").get([corpus, chunk]),
  ]);
  if (!postings || counts?.version !== INDEX_VERSION) return null;
  return { ...(await unpack<Counts>(counts)), postings: await unpack(postings) };
}

export async function storePostings(
  corpus: string,
  chunk: number,
  { postings }: Counts,
): Promise<void> {
  await writeTo(corpus, ["postings"], (transaction) =>
    transaction.objectStore("postings").put(pack(postings), [corpus, chunk]),
  );
}

/** Call it only once the chunk's postings are stored: the version stands for both. */
export async function storeCounts(corpus: string, chunk: number, counts: Counts): Promise<void> {
  const { postings: _, ...rest } = counts;
  await writeTo(corpus, ["counts"], (transaction) =>
    transaction
      .objectStore("counts")
      .put({ ...pack(rest), version: INDEX_VERSION }, [corpus, chunk]),
  );
}

function putChunk(
  transaction: Writing,
  corpus: string,
  number: number,
  { chunk, counts }: CountedChunk,
): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("chunks").put(chunk, [corpus, number]),
    transaction.objectStore("postings").put(pack(counts.postings), [corpus, number]),
  ]);
}

function putFile(transaction: Writing, corpus: string, file: ImportedFile): Promise<unknown> {
  return transaction.objectStore("files").put(file, [corpus, file.number]);
}

async function putSnapshot(
  transaction: Writing,
  record: CorpusRecord,
  snapshot: Snapshot,
): Promise<string> {
  const { id, chunks } = record;
  const revision = newId();
  const snapshots = transaction.objectStore("snapshots");
  await Promise.all([
    transaction.objectStore("results").delete(startingWith(id)),
    snapshots.delete(startingWith(id)),
    // In parts, which are read side by side.
    ...Object.entries(snapshot).map(([part, value]) =>
      snapshots.put({ part, ...pack(value) }, [id, part]),
    ),
    transaction
      .objectStore("corpora")
      .put({ ...record, snapshot: { version: INDEX_VERSION, chunks, revision } }),
  ]);
  return revision;
}
