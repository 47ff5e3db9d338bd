import type { DBSchema, IDBPDatabase } from "idb";
import type { Chunk } from "../core/corpus/chunk";
import type { DayRange } from "../core/corpus/days";
import type { ImportedFile } from "../ingest/pipeline";
import type { Packed } from "./packing";

export type CorpusRecord = {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  created: number;
  /** Set for the built-in fiction. */
  sample: "en" | "ja" | null;
  size: number;
  span: DayRange | null;
  /** The chunks that make up the corpus, in order. */
  chunks: number[];
  nextChunk: number;
  nextFile: number;
  /** Files whose import began and has not ended. */
  unfinished: { number: number; name: string; size: number }[];
  /** A corpus that is being restored is not listed, and is deleted if the restore stops. */
  restoring: boolean;
  /** What the stored snapshot covers. `revision` differs for every snapshot. */
  snapshot: { version: number; chunks: number[]; revision: string } | null;
};

type ByChunk<Value> = { key: [corpus: string, chunk: number]; value: Value };
type ByName<Value> = { key: [corpus: string, name: string]; value: Value };

export type WorkRecord = { kind: string; id: string; value: unknown };

export interface Schema extends DBSchema {
  // The truth: the articles and the user's work.
  corpora: { key: string; value: CorpusRecord };
  chunks: ByChunk<Chunk<Blob>>;
  files: { key: [corpus: string, file: number]; value: ImportedFile };
  work: { key: [corpus: string, kind: string, id: string]; value: WorkRecord };
  // Caches, rebuilt when they are missing or stale. Queries need the postings but not the counts.
  postings: ByChunk<Packed>;
  counts: ByChunk<Packed & { version: number }>;
  snapshots: ByName<Packed & { part: string }>;
  results: ByName<{ revision: string; value: unknown }>;
  selections: ByName<{ id: string; used: number; value: unknown }>;
}

/** The stores whose keys start with a corpus's id. */
export const CORPUS_STORES = [
  "chunks",
  "files",
  "work",
  "postings",
  "counts",
  "snapshots",
  "results",
  "selections",
] as const;

/** Step n takes a database from version n to n + 1. Add a step for a change; never edit one. */
export const MIGRATIONS: ((database: IDBPDatabase<Schema>) => void)[] = [
  (database) => {
    database.createObjectStore("corpora", { keyPath: "id" });
    for (const store of ["chunks", "files", "work", "postings", "counts"] as const) {
      database.createObjectStore(store);
    }
    for (const store of ["snapshots", "results", "selections"] as const) {
      database.createObjectStore(store);
    }
  },
];

/** Every key that starts with these parts. An array sorts after any other key. */
export function startingWith(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
