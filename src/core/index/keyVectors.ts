import { accumulateInPlace, sum } from "../math/arrays";
import { type SparseMatrix, type SparseVector, transpose } from "../math/sparse";
import { moveBestFirst } from "../math/top";
import { TermKind } from "../text/terms";
import { wordsOf } from "../text/words";
import type { Counts } from "./counter";
import { bodyEmphasis, dampedEmphasis, packEmphasis } from "./emphasis";
import { rowIn } from "./postings";
import { type Vocabulary, findTerm } from "./vocabulary";

const KEY_WORDS = 48;

/** Each article's heaviest words as a unit vector: by article, and the same by term. */
export type KeyVectors = { byArticle: SparseMatrix; byTerm: SparseMatrix };

export function buildKeyVectors(
  chunks: Counts[],
  chunkTerms: Uint32Array[],
  { kinds, documentFrequency, size: termCount }: Vocabulary,
): KeyVectors {
  const size = sum(chunks.map(({ postings }) => postings.lengths.length));
  const rarity = Float32Array.from(documentFrequency, (frequency, term) =>
    frequency < 2 || kinds[term] === TermKind.stop ? 0 : Math.log((size + 1) / (frequency + 0.5)),
  );
  const offsets = new Uint32Array(size + 1);
  const columns = new Uint32Array(size * KEY_WORDS);
  const values = new Float32Array(size * KEY_WORDS);
  const weights = new Float32Array(termCount);
  let article = 0;
  let entries = 0;
  for (const [i, counts] of chunks.entries()) {
    const rows = weightedRows(counts, chunkTerms[i], rarity);
    for (let row = 0; row < rows.ends.length; row++) {
      const start = rows.starts[row];
      const terms = rows.columns.subarray(start, rows.ends[row]);
      for (let k = 0; k < terms.length; k++) weights[terms[k]] = rows.values[start + k];
      moveBestFirst(terms, terms.length, weights, KEY_WORDS);
      const kept = terms.subarray(0, KEY_WORDS).sort();
      let squares = 0;
      for (const term of kept) squares += weights[term] ** 2;
      for (const term of kept) {
        columns[entries] = term;
        values[entries++] = weights[term] / Math.sqrt(squares);
      }
      offsets[++article] = entries;
    }
  }
  const byArticle = {
    offsets,
    columns: columns.slice(0, entries),
    values: values.slice(0, entries),
  };
  return { byArticle, byTerm: transpose(byArticle, termCount) };
}

/** The key vector of a text from outside the corpus. */
export function keyVectorOf(
  { vocabulary, size }: { vocabulary: Vocabulary; size: number },
  text: string,
): SparseVector {
  const emphasis = new Map<number, number>();
  const words = wordsOf(text).filter(({ kind }) => kind !== TermKind.stop);
  for (const [place, word] of words.entries()) {
    const term = findTerm(vocabulary, word.term);
    if (term >= 0) emphasis.set(term, (emphasis.get(term) ?? 0) + bodyEmphasis(place));
  }
  const kept = Array.from(emphasis, ([term, total]) => {
    const rarity = Math.log((size + 2) / (vocabulary.documentFrequency[term] + 0.5));
    return { term, weight: dampedEmphasis(packEmphasis(total)) * rarity };
  })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, KEY_WORDS);
  const length = Math.hypot(...kept.map(({ weight }) => weight));
  return {
    columns: Uint32Array.from(kept, ({ term }) => term),
    values: Float32Array.from(kept, ({ weight }) => weight / length),
  };
}

type Rows = { starts: Uint32Array; ends: Uint32Array; columns: Uint32Array; values: Float32Array };

function weightedRows(
  { postings, emphasis }: Counts,
  terms: Uint32Array,
  rarity: Float32Array,
): Rows {
  const { offsets, entries, lengths } = postings;
  const starts = new Uint32Array(lengths.length + 1);
  starts.set(lengths, 1);
  accumulateInPlace(starts);
  const ends = starts.slice(0, -1);
  const columns = new Uint32Array(starts[lengths.length]);
  const values = new Float32Array(columns.length);
  for (let local = 0; local < terms.length; local++) {
    const term = terms[local];
    if (rarity[term] <= 0) continue;
    for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) {
      const place = ends[rowIn(entries[at])]++;
      columns[place] = term;
      values[place] = dampedEmphasis(emphasis[at]) * rarity[term];
    }
  }
  return { starts, ends, columns, values };
}
