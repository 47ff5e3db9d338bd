import { Archive } from "../core/corpus/archive";
import type { Chunk } from "../core/corpus/chunk";
import type { Corpus } from "../core/corpus/corpus";
import { SnapshotBuilder, openIndex } from "../core/index/corpusIndex";
import type { Postings } from "../core/index/postings";
import { HashTable } from "../core/math/hashTable";
import { type ImportedFile, importFiles } from "../ingest/pipeline";
import { reportFiles } from "./importReport";
import { type InputFlags, openFiles } from "./inputs";
import { startPool } from "./pool";

/** Imports files into memory, through the same pipeline as the app. */
export async function loadCorpus(paths: string[], flags: InputFlags = {}): Promise<Corpus> {
  const files = await openFiles(paths, flags);
  const chunks: Chunk<Blob>[] = [];
  const postings: Postings[] = [];
  const imported: ImportedFile[] = [];
  const snapshot = new SnapshotBuilder();
  const pool = startPool(files);
  try {
    for await (const step of importFiles(files, pool.members, new HashTable())) {
      imported.push(...step.finished);
      chunks.push(step.chunk);
      postings.push(step.counts.postings);
      snapshot.add(step.counts);
    }
  } finally {
    pool.stop();
  }
  reportFiles(imported);
  const archive = new Archive(chunks);
  return { archive, index: openIndex(snapshot.finish(), postings, archive.days) };
}
