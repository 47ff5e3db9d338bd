import { lastAtMost, withRoom } from "../../math/arrays";
import { type SparseMatrix, rowCount, tally, transpose } from "../../math/sparse";

/** An article as its sentences' terms. */
export type Sentences = readonly (readonly number[])[];

const WINDOW_SENTENCES = 3;

// Pairs grow with the square of a window's words, and a graph with the square of an article's.
const MOST_SENTENCE_TERMS = 80;
const MOST_ARTICLE_TERMS = 2000;

/** The distinct terms of each run of three sentences. A shorter article is one window. */
export function windowsOf(sentences: Sentences): number[][] {
  const opening: (readonly number[])[] = [];
  let terms = 0;
  for (const sentence of sentences) {
    if (terms >= MOST_ARTICLE_TERMS) break;
    opening.push(sentence.slice(0, MOST_SENTENCE_TERMS));
    terms += Math.min(sentence.length, MOST_SENTENCE_TERMS);
  }
  return Array.from({ length: Math.max(1, opening.length - WINDOW_SENTENCES + 1) }, (_, first) => [
    ...new Set(opening.slice(first, first + WINDOW_SENTENCES).flat()),
  ]);
}

/** How many windows hold each term and each pair of terms. */
export class Cooccurrence {
  readonly windowCount: number;
  /** Row u holds the terms v ≥ u. The pair (u, u) counts the term itself. */
  private readonly pairs: SparseMatrix;

  constructor(windows: readonly (readonly number[])[], termCount: number) {
    this.windowCount = windows.length;
    const byWindow = tally(windows);
    const byTerm = transpose(byWindow, termCount);
    const offsets = new Uint32Array(termCount + 1);
    let columns = new Uint32Array(0);
    let values = new Float32Array(0);
    const shared = new Uint32Array(termCount);
    const partners = new Uint32Array(termCount);
    for (let term = 0; term < rowCount(byTerm); term++) {
      let partnerCount = 0;
      for (let at = byTerm.offsets[term]; at < byTerm.offsets[term + 1]; at++) {
        const window = byTerm.columns[at];
        for (let i = byWindow.offsets[window + 1] - 1; i >= byWindow.offsets[window]; i--) {
          const partner = byWindow.columns[i];
          if (partner < term) break;
          if (shared[partner]++ === 0) partners[partnerCount++] = partner;
        }
      }
      let size = offsets[term];
      columns = withRoom(columns, size + partnerCount);
      values = withRoom(values, size + partnerCount);
      for (const partner of partners.subarray(0, partnerCount).sort()) {
        columns[size] = partner;
        values[size++] = shared[partner];
        shared[partner] = 0;
      }
      offsets[term + 1] = size;
    }
    this.pairs = { offsets, columns, values };
  }

  /** Counts the windows that hold `term` and a term at or above it. */
  countsWith(term: number): (partner: number) => number {
    const { offsets, columns, values } = this.pairs;
    const partners = columns.subarray(offsets[term], offsets[term + 1]);
    return (partner) => {
      const at = lastAtMost(partners, partner);
      return at >= 0 && partners[at] === partner ? values[offsets[term] + at] : 0;
    };
  }
}
