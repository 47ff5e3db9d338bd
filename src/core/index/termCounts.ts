import { accumulateInPlace, range } from "../math/arrays";
import type { SparseMatrix } from "../math/sparse";
import { TermKind } from "../text/terms";
import type { CorpusIndex } from "./corpusIndex";
import { countAt, rowIn } from "./postings";

/** Visits the articles that hold a term, in order. */
export function forEachArticleWith(
  index: CorpusIndex,
  term: number,
  visit: (article: number, count: number) => void,
): void {
  for (const { firstArticle, terms, postings } of index.segments) {
    const local = terms.indexOf(term);
    if (local < 0) continue;
    for (let at = postings.offsets[local]; at < postings.offsets[local + 1]; at++) {
      visit(firstArticle + rowIn(postings.entries[at]), countAt(postings, at));
    }
  }
}

/** For every article, the sum over terms of weights[term] × count. Terms of weight 0 cost nothing. */
export function weighCounts(index: CorpusIndex, weights: Float64Array): Float64Array {
  const sums = new Float64Array(index.size);
  for (const { firstArticle, terms, postings } of index.segments) {
    const { offsets, entries } = postings;
    for (let local = 0; local < terms.length; local++) {
      const weight = weights[terms[local]];
      if (weight === 0) continue;
      for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) {
        sums[firstArticle + rowIn(entries[at])] += weight * countAt(postings, at);
      }
    }
  }
  return sums;
}

/**
 * The raw counts of some distinct articles, a row each, without stop words. The order within a row
 * depends on the chunk. It reads all the postings of each chunk that it touches: ask for many at once.
 */
export function countRows(
  index: CorpusIndex,
  articles: readonly number[] = range(index.size),
): SparseMatrix {
  const { kinds } = index.vocabulary;
  const rowOfArticle = new Int32Array(index.size).fill(-1);
  // An article's length bounds its number of terms, which saves a pass to count them.
  const starts = new Uint32Array(articles.length + 1);
  for (const [row, article] of articles.entries()) {
    rowOfArticle[article] = row;
    starts[row + 1] = index.lengths[article];
  }
  accumulateInPlace(starts);
  const ends = starts.slice(0, -1);
  const columns = new Uint32Array(starts[articles.length]);
  const values = new Float32Array(columns.length);
  for (const { firstArticle, terms, postings } of index.segments) {
    const { offsets, entries, lengths } = postings;
    const rows = rowOfArticle.subarray(firstArticle, firstArticle + lengths.length);
    if (rows.every((row) => row < 0)) continue;
    for (let local = 0; local < terms.length; local++) {
      if (kinds[terms[local]] === TermKind.stop) continue;
      for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) {
        const row = rows[rowIn(entries[at])];
        if (row < 0) continue;
        columns[ends[row]] = terms[local];
        values[ends[row]++] = countAt(postings, at);
      }
    }
  }
  const offsets = new Uint32Array(articles.length + 1);
  for (let row = 0; row < articles.length; row++) {
    columns.copyWithin(offsets[row], starts[row], ends[row]);
    values.copyWithin(offsets[row], starts[row], ends[row]);
    offsets[row + 1] = offsets[row] + ends[row] - starts[row];
  }
  const entries = offsets[articles.length];
  return { offsets, columns: columns.subarray(0, entries), values: values.subarray(0, entries) };
}
