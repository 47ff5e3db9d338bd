import { partedByTime } from "../copies/copies";
import type { Archive, LabelledArchive } from "../corpus/archive";
import type { StoredColumn } from "../corpus/storedColumn";
import type { Postings } from "./postings";
import type { Snapshot } from "./snapshot";

/** One chunk's postings, placed in the corpus. */
export type Segment = { firstArticle: number; terms: Uint32Array; postings: Postings };

/** The parts of a snapshot that searches and clicks need. */
export type LeanSnapshot = Omit<Snapshot, "chunkTerms" | "keyPhrases">;

type Placed = LeanSnapshot & { size: number; days: Int32Array };

/** With every article's term counts in memory, for what passes over them all. */
export type FullIndex = Placed & Pick<Snapshot, "keyPhrases"> & { segments: Segment[] };

/** What the algorithms see of a corpus: words and days, and no labels. */
export type CorpusIndex = FullIndex | (Placed & { termFile: StoredColumn });

/** What a tree of stories is grown from. */
export type TreeIndex = CorpusIndex & Pick<Snapshot, "keyPhrases">;

/** Articles and their index, under the same numbers. */
export type Corpus = { archive: Archive; index: CorpusIndex };

export type FullCorpus = { archive: Archive; index: FullIndex };

export type LabelledCorpus = FullCorpus & { archive: LabelledArchive };

export function openIndex(snapshot: Snapshot, postings: Postings[], days: Int32Array): FullIndex {
  const { chunkTerms, keyPhrases, ...lean } = snapshot;
  return { ...placed(lean, days), keyPhrases, segments: segmentsOf(chunkTerms, postings) };
}

export function placed(snapshot: LeanSnapshot, days: Int32Array): Placed {
  return { ...snapshot, copyOf: partedByTime(snapshot.copyOf, days), size: days.length, days };
}

export function segmentsOf(chunkTerms: Uint32Array[], postings: Postings[]): Segment[] {
  let size = 0;
  return postings.map((chunk, i) => {
    const firstArticle = size;
    size += chunk.lengths.length;
    return { firstArticle, terms: chunkTerms[i], postings: chunk };
  });
}
