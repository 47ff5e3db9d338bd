import { concatenate } from "../math/arrays";
import { findCopies } from "../stories/copies";
import type { ArticleCounts, Counts } from "./counter";
import { type KeyVectors, buildKeyVectors } from "./keyVectors";
import type { Postings } from "./postings";
import { type Vocabulary, VocabularyBuilder } from "./vocabulary";

/** All that changes when an article is added. Plain data, so that it can be stored and swapped. */
export type Snapshot = {
  vocabulary: Vocabulary;
  /** For each chunk, the vocabulary's number for each of its terms. */
  chunkTerms: Uint32Array[];
  keyVectors: KeyVectors;
  /** For each article, the first of its group of near-identical copies; itself if it has none. */
  copyOf: Uint32Array;
};

/** One chunk's postings, placed in the corpus. */
export type Segment = { firstArticle: number; terms: Uint32Array; postings: Postings };

/** What the algorithms see of a corpus: words and days, and no labels. */
export type CorpusIndex = Snapshot & {
  size: number;
  days: Int32Array;
  /** Each article's number of words, stop words left out. */
  lengths: Uint32Array;
  segments: Segment[];
};

/** Takes the counts of a corpus's chunks, in order. */
export class SnapshotBuilder {
  private readonly vocabulary = new VocabularyBuilder();
  private readonly counts: ArticleCounts[] = [];
  private readonly chunkTerms: Uint32Array[] = [];

  add(counts: Counts): void {
    this.chunkTerms.push(this.vocabulary.add(counts));
    const { dictionary: _, ...rest } = counts;
    this.counts.push(rest);
  }

  finish(): Snapshot {
    const { counts, chunkTerms } = this;
    const vocabulary = this.vocabulary.finish();
    const keyVectors = buildKeyVectors(counts, chunkTerms, vocabulary);
    const sketches = counts.map((chunk) => chunk.sketches);
    const copyOf = findCopies(concatenate<Uint16Array>(Uint16Array, sketches));
    return { vocabulary, chunkTerms, keyVectors, copyOf };
  }
}

export function openIndex(snapshot: Snapshot, postings: Postings[], days: Int32Array): CorpusIndex {
  let size = 0;
  const segments = postings.map((chunk, i) => {
    const firstArticle = size;
    size += chunk.lengths.length;
    return { firstArticle, terms: snapshot.chunkTerms[i], postings: chunk };
  });
  const lengths = concatenate<Uint32Array>(
    Uint32Array,
    postings.map((chunk) => chunk.lengths),
  );
  return { ...snapshot, size, days, lengths, segments };
}
