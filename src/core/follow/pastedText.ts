import { TextColumnWriter } from "../corpus/textColumn";
import type { CorpusIndex } from "../index/corpusIndex";
import { Counter } from "../index/counter";
import { keyWordsOf } from "../index/keyVectors";
import { termWeight } from "../index/termWeights";
import { identity } from "../math/arrays";
import { HashTable } from "../math/hashTable";
import type { SparseVector } from "../math/sparse";
import { TermKind } from "../text/terms";

/** A short first line, with more below it, is a headline. */
const HEADLINE = /^\s*(\S.{0,200})\r?\n(?=\s*\S)/;

/**
 * Counts and weighs a text as an article is. Words that the corpus lacks take their share of the
 * vector's length, so that a text on another subject is not like the corpus for the few it shares.
 */
export function keyWordsOfText(index: CorpusIndex, text: string): SparseVector {
  const headline = HEADLINE.exec(text);
  const texts = new TextColumnWriter();
  texts.add(headline?.[1] ?? "");
  texts.add(text.slice(headline?.[0].length));
  const counts = new Counter().count(texts.take());
  const { termHashes, termKinds } = counts.dictionary;
  const numbers = new HashTable(index.vocabulary.numbers);
  const own = identity(termKinds.length);
  const terms = Array.from(own, (i) => numbers.find(termHashes[2 * i], termHashes[2 * i + 1]));
  const weights = Float32Array.from(terms, (term, i) => {
    if (term >= 0) return index.keyVectors.termWeights[term];
    return termKinds[i] === TermKind.stop ? 0 : termWeight(1, counts.emphasis[i], index.size);
  });
  const { words } = keyWordsOf([counts], [own], weights);
  const isKnown = (_: number, at: number): boolean => terms[words.columns[at]] >= 0;
  return {
    columns: words.columns.filter(isKnown).map((i) => terms[i]),
    values: words.values.filter(isKnown),
  };
}
