import type { Article } from "../../corpus/article";
import { type Vocabulary, findTerm } from "../../index/vocabulary";
import { sentencesOf } from "../../text/sentences";
import { type Span, wordsOf } from "../../text/words";
import type { Sentences } from "./cooccurrence";

export type Field = "title" | "body";

/** A sentence's place in its article, and its usable terms in order, with theirs. */
export type Passage = Span & { field: Field; terms: number[]; places: Span[] };

export type PassageReader = (article: Pick<Article, Field>) => Passage[];

export function sentencesIn(passages: readonly Passage[]): Sentences {
  return passages.map(({ terms }) => terms);
}

/** Splits articles into sentences of terms. The title is the first sentence. */
export function passageReader(vocabulary: Vocabulary, usable: Uint8Array): PassageReader {
  const numbers = new Map<string, number>();
  const numberOf = (term: string): number => {
    let number = numbers.get(term);
    if (number === undefined) numbers.set(term, (number = findTerm(vocabulary, term)));
    return number;
  };
  const read = (field: Field, text: string, sentences: Span[]): Passage[] => {
    const words = wordsOf(text);
    let next = 0;
    return sentences.map(({ start, end }) => {
      const passage: Passage = { field, start, end, terms: [], places: [] };
      for (; next < words.length && words[next].start < end; next++) {
        const term = numberOf(words[next].term);
        if (term < 0 || !usable[term]) continue;
        passage.terms.push(term);
        passage.places.push(words[next]);
      }
      return passage;
    });
  };
  return ({ title, body }) => [
    ...read("title", title, title ? [{ start: 0, end: title.length }] : []),
    ...read("body", body, sentencesOf(body)),
  ];
}
