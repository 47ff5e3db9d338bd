import { Archive } from "../core/corpus/archive";
import type { Chunk } from "../core/corpus/chunk";
import type { Corpus } from "../core/corpus/corpus";
import { openIndex } from "../core/index/corpusIndex";
import { SnapshotBuilder } from "../core/index/snapshot";
import { HashTable } from "../core/math/hashTable";
import {
  type ImportedFile,
  finishOnPool,
  importFiles,
  readNewChunks,
  withBlobs,
} from "../ingest/pipeline";
import { createTasks } from "../ingest/tasks";
import { reportFiles } from "./importReport";
import { type InputFlags, openFiles } from "./inputs";
import { startPool } from "./pool";

/** Imports files into memory, through the same pipeline as the app. */
export async function loadCorpus(paths: string[], flags: InputFlags = {}): Promise<Corpus> {
  const files = await openFiles(paths, flags);
  const chunks: Chunk<Blob>[] = [];
  const imported: ImportedFile[] = [];
  const builder = new SnapshotBuilder();
  const pool = startPool(files);
  try {
    for await (const step of importFiles(files, pool.members, new HashTable())) {
      imported.push(...step.finished);
      chunks.push(step.chunk);
      builder.add(step.counts);
    }
    reportFiles(imported);
    const archive = new Archive(chunks);
    const snapshot = await finishOnPool(builder, pool.members);
    return { archive, index: openIndex(snapshot, builder.postings, archive.days) };
  } finally {
    pool.stop();
  }
}

/** The articles alone, without the cost of an index. */
export async function loadArchive(paths: string[], flags: InputFlags): Promise<Archive> {
  const chunks: Chunk<Blob>[] = [];
  for await (const chunk of readChunks(paths, flags)) chunks.push(withBlobs(chunk));
  return new Archive(chunks);
}

/** Reports on the files once their last chunk has been taken. */
export async function* readChunks(paths: string[], flags: InputFlags): AsyncGenerator<Chunk> {
  const files = await openFiles(paths, flags);
  const imported: ImportedFile[] = [];
  for await (const step of readNewChunks(files, [createTasks()], new HashTable())) {
    imported.push(...step.finished);
    yield step.chunk;
  }
  reportFiles(imported);
}
