import { Archive } from "../core/corpus/archive";
import type { Corpus } from "../core/corpus/corpus";
import { type Snapshot, openIndex } from "../core/index/corpusIndex";
import type { Postings } from "../core/index/postings";
import { fault } from "../ingest/faults";
import { database } from "./database";
import { unpack } from "./packing";
import { type CorpusRecord, startingWith } from "./schema";

/** The corpus as of its latest snapshot, read in one transaction so that an import cannot tear it. */
export async function openCorpus(corpus: string): Promise<Corpus & { revision: string }> {
  const stores = ["corpora", "chunks", "postings", "snapshots"] as const;
  const transaction = (await database()).transaction(stores);
  const { chunks, revision } = snapshotOf(await transaction.objectStore("corpora").get(corpus));
  const [articles, postings, parts] = await Promise.all([
    allOf(chunks, (chunk) => transaction.objectStore("chunks").get([corpus, chunk])),
    allOf(chunks, (chunk) => transaction.objectStore("postings").get([corpus, chunk])),
    transaction.objectStore("snapshots").getAll(startingWith(corpus)),
  ]);
  const archive = new Archive(articles);
  const [entries, unpacked] = await Promise.all([
    Promise.all(parts.map(async (packed) => [packed.part, await unpack(packed)])),
    Promise.all(postings.map(unpack<Postings>)),
  ]);
  const index = openIndex(Object.fromEntries(entries) as Snapshot, unpacked, archive.days);
  return { archive, index, revision };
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
