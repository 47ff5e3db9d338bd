import { UNDATED } from "../corpus/days";
import type { CorpusIndex, TreeIndex } from "../index/corpusIndex";
import { KEY_PHRASES } from "../index/keyPhrases";
import { KEY_WORDS } from "../index/keyVectors";
import { rarity } from "../index/termWeights";
import { printedForm } from "../index/vocabulary";
import { sortBy } from "../math/sort";
import { type SparseMatrix, reweigh, transposing } from "../math/sparse";
import { type Steps, between, eachRow } from "../math/steps";
import { burstinessOf } from "./burstiness";
import type { TreeSettings } from "./settings";

/** What is known of each of the reports' key words and phrases, numbered in order of first use. */
export type TermTraits = {
  isPhrase: Uint8Array;
  isName: Uint8Array;
  burstiness: Float32Array;
  /** The logarithm of the number of reports that have it among their key terms. */
  commonness: Float32Array;
};

/** The first article of each group of copies, numbered in order of day, undated last. */
export type Reports = {
  articles: Uint32Array;
  days: Int32Array;
  /** Each one's number of words. */
  lengths: Uint32Array;
  /** Key words and phrases as unit vectors, weighed to tell events apart. */
  vectors: SparseMatrix;
  terms: TermTraits;
};

const NAME = /^[\p{Lu}\p{sc=Katakana}]/u;

/** A word of this prominence, and a term of this burstiness, keep the weight that they came with. */
const USUAL_PROMINENCE = 1.6;
const USUAL_BURSTINESS = 0.3;
/** Keeps some weight on a term that is used evenly. */
const BURST_FLOOR = 0.1;

/** @param among first articles of their groups of copies, ascending; all of them by default */
export function* reportsOf(
  index: TreeIndex,
  settings: TreeSettings,
  among = index.copyOf.filter((first, article) => first === article),
): Steps<Reports> {
  const articles = sortBy(among, (article) => index.days[article]);
  const days = new Int32Array(articles).map((article) => index.days[article]);
  const { vectors, sources } = yield* between(0, 0.25, keyTermsOf(index, articles));
  const termCount = sources.length;
  const uses = yield* between(0.25, 0.5, transposing(vectors, termCount));
  const dated = days.filter((day) => day !== UNDATED);
  const bursts = burstinessOf(uses, dated, settings.burstDays, USUAL_BURSTINESS);
  const burstiness = yield* between(0.5, 0.75, bursts);
  const terms: TermTraits = {
    isPhrase: new Uint8Array(termCount),
    isName: new Uint8Array(termCount),
    burstiness,
    commonness: new Float32Array(termCount),
  };
  const factors = new Float32Array(termCount);
  const weighing = eachRow(termCount, (term) => {
    const source = sources[term];
    const isPhrase = source >= index.vocabulary.size;
    const isNamed = !isPhrase && isName(index, source);
    terms.isPhrase[term] = Number(isPhrase);
    terms.isName[term] = Number(isNamed);
    terms.commonness[term] = Math.log(uses.offsets[term + 1] - uses.offsets[term]);
    const timing = timingFactor(burstiness[term], settings);
    factors[term] = isPhrase
      ? timing * settings.phraseWeight
      : timing * dampingOf(index, source, settings) * (isNamed ? settings.nameWeight : 1);
  });
  yield* between(0.75, 1, weighing);
  const lengths = articles.map((article) => index.lengths[article]);
  return { articles, days, lengths, vectors: reweigh(vectors, factors), terms };
}

export function isName({ vocabulary }: CorpusIndex, word: number): boolean {
  return NAME.test(printedForm(vocabulary, word));
}

/**
 * Terms are numbered afresh, so that those of one week lie together in memory, and a few reports have
 * few. `sources` has each one's number among the vocabulary's words and, after them, its phrases.
 */
function* keyTermsOf(
  { keyVectors, keyPhrases, vocabulary }: TreeIndex,
  articles: Uint32Array,
): Steps<{ vectors: SparseMatrix; sources: Uint32Array }> {
  const offsets = new Uint32Array(articles.length + 1);
  const columns = new Uint32Array(articles.length * (KEY_WORDS + KEY_PHRASES));
  const values = new Float32Array(columns.length);
  /** From 1, and 0 until it is used. */
  const numbers = new Uint32Array(vocabulary.size + keyPhrases.count);
  const sources = new Uint32Array(Math.min(numbers.length, columns.length));
  let entries = 0;
  let used = 0;
  const append = (part: SparseMatrix, article: number, firstSource: number): void => {
    for (let at = part.offsets[article], end = part.offsets[article + 1]; at < end; at++) {
      const source = firstSource + part.columns[at];
      if (numbers[source] === 0) {
        sources[used++] = source;
        numbers[source] = used;
      }
      columns[entries] = numbers[source] - 1;
      values[entries++] = part.values[at];
    }
  };
  yield* eachRow(articles.length, (report) => {
    append(keyVectors.words, articles[report], 0);
    append(keyPhrases.vectors, articles[report], vocabulary.size);
    offsets[report + 1] = entries;
  });
  return {
    vectors: {
      offsets,
      columns: columns.subarray(0, entries),
      values: values.subarray(0, entries),
    },
    sources: sources.subarray(0, used),
  };
}

function timingFactor(burstiness: number, { burstPower }: TreeSettings): number {
  return ((burstiness + BURST_FLOOR) / (USUAL_BURSTINESS + BURST_FLOOR)) ** burstPower;
}

/** What takes some of a word's prominence back out of its weight. */
function dampingOf(
  { keyVectors, vocabulary, size }: CorpusIndex,
  word: number,
  { prominencePower }: TreeSettings,
): number {
  const frequency = vocabulary.documentFrequency[word];
  if (frequency <= 1) return 1;
  const prominence = keyVectors.termWeights[word] / rarity(frequency, size) / USUAL_PROMINENCE;
  return prominence > 0 ? prominence ** (prominencePower - 1) : 1;
}
