import type { IDBPTransaction } from "idb";
import { Archive } from "../core/corpus/archive";
import type { Corpus } from "../core/corpus/corpus";
import { openIndex } from "../core/index/corpusIndex";
import type { Postings } from "../core/index/postings";
import type { Snapshot } from "../core/index/snapshot";
import { fault } from "../ingest/faults";
import { database } from "./database";
import { unpack } from "./packing";
import { type CorpusRecord, type Schema, startingWith } from "./schema";

/** A revision of the index, as the import that stored it still has it in memory. */
export type BuiltIndex = { revision: string; snapshot: Snapshot; postings: Postings[] };

type Reading = IDBPTransaction<Schema, ["corpora", "chunks", "postings", "snapshots"]>;

/**
 * The corpus as of its latest snapshot, read in one transaction so that an import cannot tear it.
 * @param built spares reading the index, if it is still the latest
 */
export async function openCorpus(
  corpus: string,
  built?: BuiltIndex,
): Promise<Corpus & { revision: string }> {
  const transaction: Reading = (await database()).transaction([
    "corpora",
    "chunks",
    "postings",
    "snapshots",
  ]);
  const { chunks, revision } = snapshotOf(await transaction.objectStore("corpora").get(corpus));
  const [articles, { snapshot, postings }] = await Promise.all([
    allOf(chunks, (chunk) => transaction.objectStore("chunks").get([corpus, chunk])),
    built?.revision === revision ? built : readIndex(transaction, corpus, chunks),
  ]);
  const archive = new Archive(articles);
  return { archive, index: openIndex(snapshot, postings, archive.days), revision };
}

async function readIndex(
  transaction: Reading,
  corpus: string,
  chunks: number[],
): Promise<Omit<BuiltIndex, "revision">> {
  const [parts, postings] = await Promise.all([
    transaction
      .objectStore("snapshots")
      .getAll(startingWith(corpus))
      .then((all) => Promise.all(all.map(async (packed) => [packed.part, await unpack(packed)]))),
    allOf(chunks, (chunk) => transaction.objectStore("postings").get([corpus, chunk])).then((all) =>
      Promise.all(all.map(unpack<Postings>)),
    ),
  ]);
  return { snapshot: Object.fromEntries(parts) as Snapshot, postings };
}

/** The same articles as `openCorpus` gives, without the cost of loading the index. */
export async function openArchive(corpus: string): Promise<Archive> {
  const transaction = (await database()).transaction(["corpora", "chunks"]);
  const { chunks } = snapshotOf(await transaction.objectStore("corpora").get(corpus));
  return new Archive(
    await allOf(chunks, (chunk) => transaction.objectStore("chunks").get([corpus, chunk])),
  );
}

function snapshotOf(record: CorpusRecord | undefined): NonNullable<CorpusRecord["snapshot"]> {
  if (!record?.snapshot) throw fault("CorpusGone");
  return record.snapshot;
}

function allOf<T>(chunks: number[], get: (chunk: number) => Promise<T | undefined>): Promise<T[]> {
  return Promise.all(
    chunks.map(async (chunk) => {
      const value = await get(chunk);
      if (!value) throw new Error(`Chunk ${chunk} is missing from storage`);
      return value;
    }),
  );
}
