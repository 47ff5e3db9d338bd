import { concatenate, range } from "../math/arrays";
import { HashTable } from "../math/hashTable";
import { stack } from "../math/sparse";
import type { Counts } from "./counter";
import { keyPostingsOf } from "./keyPostings";
import { keyWordsOf } from "./keyVectors";
import { type Snapshot, findRepeats, lengthsIn } from "./snapshot";
import { weighTerms } from "./termWeights";
import { type Vocabulary, VocabularyBuilder } from "./vocabulary";

/**
 * A snapshot with a few more chunks, at a cost that is mostly theirs. Its terms and counts are exact,
 * and the rest lags: known words keep their weights, there are no phrases, and new articles are copies
 * only of each other. It takes the earlier snapshot over.
 */
export function laggingSnapshot(earlier: Snapshot, added: Counts[]): Snapshot {
  const { words, termWeights: knownWeights } = earlier.keyVectors;
  const builder = new VocabularyBuilder();
  const ownTerms = added.map((counts) => builder.add(counts));
  const { vocabulary, numbers } = joined(earlier.vocabulary, builder.finish());
  const chunkTerms = ownTerms.map((terms) => terms.map((term) => numbers[term]));
  const known = earlier.copyOf.length;
  const lengths = concatenate<Uint32Array>(Uint32Array, [earlier.lengths, lengthsIn(added)]);
  const size = lengths.length;
  const termWeights = weighTerms(added, chunkTerms, vocabulary, size);
  termWeights.set(knownWeights);
  const allWords = stack(words, keyWordsOf(added, chunkTerms, termWeights).words);
  const copyOf = findRepeats(added).copyOf.map((first) => known + first);
  return {
    vocabulary,
    chunkTerms: [...earlier.chunkTerms, ...chunkTerms],
    keyVectors: { words: allWords, byTerm: keyPostingsOf(allWords, vocabulary.size), termWeights },
    keyPhrases: {
      vectors: {
        offsets: new Uint32Array(size + 1),
        columns: new Uint32Array(0),
        values: new Float32Array(0),
      },
      count: 0,
    },
    copyOf: concatenate<Uint32Array>(Uint32Array, [earlier.copyOf, copyOf]),
    lengths,
  };
}

/** `numbers` are those that the later one's terms now have. A form that both have is listed twice. */
function joined(
  earlier: Vocabulary,
  later: Vocabulary,
): { vocabulary: Vocabulary; numbers: Uint32Array } {
  const table = new HashTable(earlier.numbers);
  const numbers = table.addAll(later.numbers.records.subarray(0, 2 * later.size));
  const fresh = range(later.size).filter((term) => numbers[term] >= earlier.size);
  const extended = (start: Uint32Array, rest: ArrayLike<number>): Uint32Array =>
    concatenate<Uint32Array>(Uint32Array, [start, new Uint32Array(rest)]);
  const documentFrequency = extended(earlier.documentFrequency, new Uint32Array(fresh.length));
  for (const [term, number] of numbers.entries()) {
    documentFrequency[number] += later.documentFrequency[term];
  }
  const { text, offsets, terms } = earlier.forms;
  const freshKinds = Uint8Array.from(fresh, (term) => later.kinds[term]);
  const vocabulary = {
    size: table.size,
    numbers: table.data,
    kinds: concatenate<Uint8Array>(Uint8Array, [earlier.kinds, freshKinds]),
    documentFrequency,
    forms: {
      text: text + later.forms.text,
      offsets: extended(
        offsets,
        later.forms.offsets.subarray(1).map((offset) => text.length + offset),
      ),
      terms: extended(
        terms,
        later.forms.terms.map((term) => numbers[term]),
      ),
    },
    commonestForms: extended(
      earlier.commonestForms,
      fresh.map((term) => terms.length + later.commonestForms[term]),
    ),
  };
  return { vocabulary, numbers };
}
