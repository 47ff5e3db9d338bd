import type { CorpusIndex } from "../index/corpusIndex";
import { plainVectors } from "../index/plainVectors";
import type { SparseMatrix } from "../math/sparse";
import { moveBestFirst } from "../math/top";

/** For each group of articles, the `words` heaviest terms of its summed key vectors, at unit length. */
export function centroidsOf(
  index: CorpusIndex,
  groups: readonly number[][],
  words: number,
): SparseMatrix {
  const { offsets: starts, columns: terms, values: weights } = plainVectors(index);
  const offsets = new Uint32Array(groups.length + 1);
  const columns = new Uint32Array(Math.min(terms.length, groups.length * words));
  const values = new Float32Array(columns.length);
  const totals = new Float32Array(index.vocabulary.size);
  const used = new Uint32Array(index.vocabulary.size);
  for (const [row, group] of groups.entries()) {
    let count = 0;
    for (const article of group) {
      for (let at = starts[article]; at < starts[article + 1]; at++) {
        if (totals[terms[at]] === 0) used[count++] = terms[at];
        totals[terms[at]] += weights[at];
      }
    }
    moveBestFirst(used, count, totals, words);
    const kept = Math.min(count, words);
    let squares = 0;
    for (let i = 0; i < kept; i++) squares += totals[used[i]] ** 2;
    for (let i = 0; i < kept; i++) {
      columns[offsets[row] + i] = used[i];
      values[offsets[row] + i] = totals[used[i]] / Math.sqrt(squares);
    }
    offsets[row + 1] = offsets[row] + kept;
    for (let i = 0; i < count; i++) totals[used[i]] = 0;
  }
  const entries = offsets[groups.length];
  return { offsets, columns: columns.subarray(0, entries), values: values.subarray(0, entries) };
}
