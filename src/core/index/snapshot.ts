import { concatenate } from "../math/arrays";
import { divideRows } from "../math/sparse";
import { findCopies } from "../copies/copies";
import type { ArticleCounts, Counts } from "./counter";
import { type KeyPhrases, countPhrases, keyPhrasesOf } from "./keyPhrases";
import { keyPostingsOf } from "./keyPostings";
import { type KeyVectors, keyWordsOf } from "./keyVectors";
import type { Postings } from "./postings";
import { weighTerms } from "./termWeights";
import { type Vocabulary, VocabularyBuilder } from "./vocabulary";

/** All that changes when an article is added. Plain data, so that it can be stored and swapped. */
export type Snapshot = {
  vocabulary: Vocabulary;
  /** For each chunk, the vocabulary's number for each of its terms. */
  chunkTerms: Uint32Array[];
  keyVectors: KeyVectors;
  /** On the scale of each article's key words. */
  keyPhrases: KeyPhrases;
  /** For each article, the first of its group of near-identical copies; itself if it has none. */
  copyOf: Uint32Array;
  /** Each article's number of words, stop words left out. */
  lengths: Uint32Array;
};

/** What `findRepeats` reads of a chunk's counts. */
export type Fingerprints = Pick<Counts, "phrases" | "sketches">;

export type Repeats = { phrases: KeyPhrases; copyOf: Uint32Array };

/** The phrases and copies that articles share. It needs no vocabulary, so it can run elsewhere. */
export function findRepeats(chunks: Fingerprints[]): Repeats {
  const mentions = chunks.map(({ phrases }) => phrases);
  const sketches = chunks.map((chunk) => chunk.sketches);
  return {
    phrases: keyPhrasesOf(mentions, countPhrases(mentions)),
    copyOf: findCopies(concatenate<Uint16Array>(Uint16Array, sketches)),
  };
}

/** Takes the counts of a corpus's chunks, in order. */
export class SnapshotBuilder {
  private readonly vocabulary = new VocabularyBuilder();
  private readonly counts: ArticleCounts[] = [];
  private readonly chunkTerms: Uint32Array[] = [];

  get postings(): Postings[] {
    return this.counts.map(({ postings }) => postings);
  }

  get fingerprints(): Fingerprints[] {
    return this.counts.map(({ phrases, sketches }) => ({ phrases, sketches }));
  }

  add(counts: Counts): void {
    this.chunkTerms.push(this.vocabulary.add(counts));
    const { dictionary: _, ...rest } = counts;
    this.counts.push(rest);
  }

  /** Does the larger half of the work. What it returns joins that to the repeats in `fingerprints`. */
  weighWords(): (repeats: Repeats) => Snapshot {
    const { counts, chunkTerms } = this;
    const vocabulary = this.vocabulary.finish();
    const lengths = lengthsIn(counts);
    const termWeights = weighTerms(counts, chunkTerms, vocabulary, lengths.length);
    const { words, lengths: norms } = keyWordsOf(counts, chunkTerms, termWeights);
    const byTerm = keyPostingsOf(words, vocabulary.size);
    return ({ phrases, copyOf }) => ({
      vocabulary,
      chunkTerms,
      keyVectors: { words, byTerm, termWeights },
      keyPhrases: { ...phrases, vectors: divideRows(phrases.vectors, norms) },
      copyOf,
      lengths,
    });
  }
}

export function lengthsIn(chunks: ArticleCounts[]): Uint32Array {
  return concatenate<Uint32Array>(
    Uint32Array,
    chunks.map(({ postings }) => postings.lengths),
  );
}
