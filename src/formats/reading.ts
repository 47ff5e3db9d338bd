import type { Article } from "../core/corpus/article";

/** A file as it was dropped. For a file in a dropped folder, the name is its path. */
export type SourceFile = { name: string; blob: Blob };

/** The user's corrections to how a file is read. Plain data: it is stored with the report. */
export type ReadOptions = { encoding?: string };

export type Batch = {
  /** `record` counts the file's records from 1, skipped ones too. */
  entries: { article: Article; record: number }[];
  /** How far into the file reading has come. */
  bytesRead: number;
};

/** What became of every record of a file. Plain data: it is stored. */
export type FileReport = {
  name: string;
  kept: number;
  /** Why the file could not be read, or not to its end. */
  problem: { code: string } | null;
  /** What the user must settle before any of the file is read. */
  question: { code: string } | null;
};
