import { numberKeys } from "../core/corpus/archive";
import { type Chunk, originAt, subsetOf } from "../core/corpus/chunk";
import { keyAt } from "../core/corpus/keys";
import { SnapshotBuilder } from "../core/index/snapshot";
import { concatenate, range } from "../core/math/arrays";
import {
  type ImportedFile,
  countOnPool,
  finishOnPool,
  importFiles,
  inMemory,
  withBlobs,
} from "../ingest/pipeline";
import type { FileToRead, Tasks } from "../ingest/tasks";
import { type CountedChunk, rewriteChunks } from "./chunks";
import { getCorpus } from "./corpora";
import { type OnProgress, getChunks, storedCounts } from "./importing";

type Part = CountedChunk & { stored?: number };

/**
 * Reads a file again under corrected options, and puts its articles in the place of the old ones.
 * The user's work follows each record to its new key. A correction under which the file cannot be
 * read changes nothing, and gives false.
 */
export async function readAgain(
  corpus: string,
  file: FileToRead,
  pool: Tasks[],
  onProgress: OnProgress,
): Promise<boolean> {
  const { before, after, oldKeys } = await withoutFile(corpus, file.number, pool);
  const known = numberKeys([...before, ...after].map(({ chunk }) => chunk));
  const fresh: Part[] = [];
  const finished: ImportedFile[] = [];
  const newKeys = new Map<string, string>();
  let bytes = 0;
  let articles = 0;
  for await (const { chunk, counts, ...step } of importFiles([file], pool, known)) {
    if (chunk.days.length > 0) fresh.push({ chunk, counts });
    for (const row of range(chunk.days.length)) {
      const oldKey = oldKeys.get(originAt(chunk, row).record);
      if (oldKey) newKeys.set(oldKey, keyAt(chunk.keys, row));
    }
    finished.push(...step.finished);
    bytes += step.bytes;
    articles += chunk.days.length;
    onProgress(bytes / Math.max(1, file.blob.size), articles);
  }
  const [imported] = finished;
  const { kept, problem, question } = imported.report;
  if (oldKeys.size > 0 && (kept === 0 || question || (problem && kept < oldKeys.size)))
    return false;

  const parts = [...before, ...fresh, ...after];
  const snapshot = new SnapshotBuilder();
  for (const { counts } of parts) snapshot.add(counts);
  await rewriteChunks(corpus, {
    chunks: parts.map((part) => part.stored ?? part),
    days: concatenate<Int32Array>(
      Int32Array,
      parts.map(({ chunk }) => chunk.days),
    ),
    snapshot: await finishOnPool(snapshot, pool),
    file: imported,
    carryOver: (work) =>
      JSON.parse(JSON.stringify(work), (_, value: unknown) =>
        typeof value === "string" ? (newKeys.get(value) ?? value) : value,
      ) as unknown,
  });
  return true;
}

/** The corpus on either side of a file's place, and the key of each of that file's records. */
async function withoutFile(
  corpus: string,
  file: number,
  pool: Tasks[],
): Promise<{ before: Part[]; after: Part[]; oldKeys: Map<number, string> }> {
  const { chunks: numbers } = await getCorpus(corpus);
  const chunks = await getChunks(corpus, numbers);
  const count = countOnPool(pool);
  const partOf = async (chunk: Chunk<Blob>, rows: number[]): Promise<Part> => {
    const subset = subsetOf(await inMemory(chunk), rows);
    return { chunk: withBlobs(subset), counts: await count(subset.texts) };
  };
  const before: Part[] = [];
  const after: Part[] = [];
  const oldKeys = new Map<number, string>();
  let i = 0;
  for await (const counts of storedCounts(corpus, numbers, pool)) {
    const [stored, chunk] = [numbers[i], chunks[i++]];
    const [earlier, later]: number[][] = [[], []];
    for (const row of range(chunk.days.length)) {
      const origin = originAt(chunk, row);
      if (origin.file === file) oldKeys.set(origin.record, keyAt(chunk.keys, row));
      else if (origin.file < file && after.length + later.length === 0) earlier.push(row);
      else later.push(row);
    }
    for (const [side, rows] of [
      [before, earlier],
      [after, later],
    ] as const) {
      if (rows.length === chunk.days.length) side.push({ chunk, counts, stored });
      else if (rows.length > 0) side.push(await partOf(chunk, rows));
    }
  }
  return { before, after, oldKeys };
}
