import { Archive } from "../core/corpus/archive";
import type { Chunk } from "../core/corpus/chunk";
import type { Corpus } from "../core/corpus/corpus";
import { openIndex } from "../core/index/corpusIndex";
import { SnapshotBuilder } from "../core/index/snapshot";
import { HashTable } from "../core/math/hashTable";
import { type ImportedFile, finishOnPool, importFiles } from "../ingest/pipeline";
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
