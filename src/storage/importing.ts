import { numberKeys } from "../core/corpus/archive";
import type { Chunk } from "../core/corpus/chunk";
import type { Counts } from "../core/index/counter";
import { SnapshotBuilder } from "../core/index/snapshot";
import { sum } from "../core/math/arrays";
import { mapAhead } from "../ingest/ahead";
import {
  type ImportedFile,
  countOnPool,
  finishOnPool,
  importFiles,
  inMemory,
} from "../ingest/pipeline";
import type { DroppedFile, Tasks } from "../ingest/tasks";
import {
  appendChunk,
  getChunk,
  getCounts,
  publishSnapshot,
  storeCounts,
  storePostings,
} from "./chunks";
import { getCorpus, updateCorpus } from "./corpora";
import { isUpToDate } from "./freshness";
import type { BuiltIndex } from "./openCorpus";

// Jobs that change a corpus's articles. Run them through `asSoleWriter`.

/** `done` runs from 0 to 1, and is 1 while the index is being built. */
export type OnProgress = (done: number, articles: number) => void;

/** Up to this much input, counts wait in memory until the corpus has had this long to open. */
const MOST_BYTES_DEFERRED = 150e6;
const TIME_TO_OPEN_MS = 500;

export type Added = {
  files: ImportedFile[];
  /** Missing if the stored index still stands. */
  index?: BuiltIndex;
  /** Stores what spares the next import from counting these articles again. The corpus is open by then. */
  keepCounts(this: void): Promise<void>;
};

/** Stores each chunk as it comes, so whatever stops the job, the corpus stays whole. */
export async function addFiles(
  corpus: string,
  files: DroppedFile[],
  pool: Tasks[],
  onProgress: OnProgress,
): Promise<Added> {
  const record = await getCorpus(corpus);
  const chunks = await getChunks(corpus, record.chunks);
  let { nextFile, nextChunk } = record;
  const unfinished = [...record.unfinished];
  const toRead = files.map((file) => {
    // A file whose import was cut off keeps its number, which its stored articles carry.
    const earlier = unfinished.findIndex(
      ({ name, size }) => name === file.name && size === file.blob.size,
    );
    const number = earlier < 0 ? nextFile++ : unfinished.splice(earlier, 1)[0].number;
    return { ...file, number };
  });
  const begun = toRead.map(({ number, name, blob }) => ({ number, name, size: blob.size }));
  await updateCorpus(corpus, { nextFile, unfinished: [...unfinished, ...begun] });

  const snapshot = new SnapshotBuilder();
  for await (const counts of storedCounts(corpus, record.chunks, pool)) snapshot.add(counts);
  const imported: ImportedFile[] = [];
  const deferred = new Map<number, Counts>();
  const total = sum(begun.map(({ size }) => size));
  let bytes = 0;
  let articles = 0;
  // Storing a chunk mostly waits on the disk, so the next one is taken in meanwhile.
  let storing = Promise.resolve();
  const stored = mapAhead(importFiles(toRead, pool, numberKeys(chunks)), 2, async (step) => {
    const isEmpty = step.chunk.days.length === 0;
    const number = nextChunk;
    if (!isEmpty) {
      snapshot.add(step.counts);
      nextChunk++;
    }
    // One after another, so that a chunk that fails leaves no gap before a later one.
    await (storing = storing.then(() => appendChunk(corpus, step, step.finished)));
    if (!isEmpty && total <= MOST_BYTES_DEFERRED) deferred.set(number, step.counts);
    else if (!isEmpty) await storeCounts(corpus, number, step.counts);
    return step;
  });
  for await (const step of stored) {
    for (const file of step.finished) imported.push(file);
    bytes += step.bytes;
    articles += step.chunk.days.length;
    onProgress(total === 0 ? 1 : bytes / total, articles);
  }
  const isChanged = articles > 0 || !isUpToDate(record);
  if (!isChanged) await updateCorpus(corpus, {});
  return {
    files: imported,
    index: isChanged ? await publish(corpus, snapshot, pool) : undefined,
    async keepCounts() {
      if (deferred.size > 0) await new Promise((wake) => setTimeout(wake, TIME_TO_OPEN_MS));
      for (const [number, counts] of deferred) await storeCounts(corpus, number, counts);
    },
  };
}

/** Rebuilds the snapshot after an import that was cut off, or for a new version of the index. */
export async function refreshIndex(corpus: string, pool: Tasks[]): Promise<void> {
  const record = await getCorpus(corpus);
  if (isUpToDate(record)) return;
  const snapshot = new SnapshotBuilder();
  for await (const counts of storedCounts(corpus, record.chunks, pool)) snapshot.add(counts);
  await publish(corpus, snapshot, pool);
}

async function publish(
  corpus: string,
  builder: SnapshotBuilder,
  pool: Tasks[],
): Promise<BuiltIndex> {
  const snapshot = await finishOnPool(builder, pool);
  return {
    revision: await publishSnapshot(corpus, snapshot),
    snapshot,
    postings: builder.postings,
  };
}

export function getChunks(corpus: string, chunks: number[]): Promise<Chunk<Blob>[]> {
  return Promise.all(chunks.map((chunk) => getChunk(corpus, chunk)));
}

/** The counts of stored chunks, in order. Stale ones are counted again from the articles. */
export function storedCounts(
  corpus: string,
  chunks: number[],
  pool: Tasks[],
): AsyncGenerator<Counts> {
  const count = countOnPool(pool);
  return mapAhead(chunks, pool.length + 1, async (chunk) => {
    const cached = await getCounts(corpus, chunk);
    if (cached) return cached;
    const counts = await count((await inMemory(await getChunk(corpus, chunk))).texts);
    await storePostings(corpus, chunk, counts);
    await storeCounts(corpus, chunk, counts);
    return counts;
  });
}
