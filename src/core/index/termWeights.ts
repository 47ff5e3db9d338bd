import { TermKind } from "../text/terms";
import type { ArticleCounts } from "./counter";
import { dampedEmphasis } from "./emphasis";
import type { Vocabulary } from "./vocabulary";

/**
 * A keyword export is mostly one event, and plain idf would erase that event's own words. So a
 * small corpus is taken for a part of one this large.
 */
const LEAST_SIZE = 2000;

/** Prominence is averaged as if this many more articles had given the term a plain emphasis. */
const PLAIN_ARTICLES = 2;
const PLAIN_EMPHASIS = 16;

/**
 * A word of one article matches nothing, and only lowers that article's similarities. It is damped
 * towards this share as a corpus outgrows `SMALL_SIZE`. In a small corpus it must count in full:
 * there, the few words that two articles share by chance would make them look alike.
 */
const LONE_SHARE = 0.6;
const SMALL_SIZE = 200;

/** Inverse document frequency. */
export function rarity(frequency: number, size: number): number {
  return Math.log((Math.max(size, LEAST_SIZE) + 1) / (frequency + 0.5));
}

/**
 * Rarity times prominence, which is the term's mean damped emphasis. Names and subjects are
 * repeated or come early wherever they occur; words that are merely unusual do not.
 * @param emphases the sum of its packed emphasis over the `frequency` articles that hold it
 */
export function termWeight(frequency: number, emphases: number, size: number): number {
  const prominence = dampedEmphasis(
    (emphases + PLAIN_ARTICLES * PLAIN_EMPHASIS) / (frequency + PLAIN_ARTICLES),
  );
  const share = frequency > 1 ? 1 : LONE_SHARE + (1 - LONE_SHARE) / (1 + size / SMALL_SIZE);
  return rarity(frequency, size) * prominence * share;
}

/** The `termWeight` of every term, and 0 for stop words. */
export function weighTerms(
  chunks: ArticleCounts[],
  chunkTerms: Uint32Array[],
  { kinds, documentFrequency }: Vocabulary,
  size: number,
): Float32Array {
  const emphases = new Float64Array(kinds.length);
  for (const [i, { postings, emphasis }] of chunks.entries()) {
    const { offsets } = postings;
    const terms = chunkTerms[i];
    for (let local = 0; local < terms.length; local++) {
      if (kinds[terms[local]] === TermKind.stop) continue;
      let total = 0;
      for (let at = offsets[local], end = offsets[local + 1]; at < end; at++) total += emphasis[at];
      emphases[terms[local]] += total;
    }
  }
  const weights = new Float32Array(kinds.length);
  for (let term = 0; term < kinds.length; term++) {
    if (kinds[term] === TermKind.stop) continue;
    weights[term] = termWeight(documentFrequency[term], emphases[term], size);
  }
  return weights;
}

const PLAIN_LONE_SHARE = 0.3;

/** What turns each term's weight into its rarity alone. */
export function plainFactors(
  termWeights: Float32Array,
  { documentFrequency }: Vocabulary,
  size: number,
): Float32Array {
  return termWeights.map((weight, term) => {
    const share = documentFrequency[term] > 1 ? 1 : PLAIN_LONE_SHARE;
    return weight === 0 ? 0 : (share * rarity(documentFrequency[term], size)) / weight;
  });
}
