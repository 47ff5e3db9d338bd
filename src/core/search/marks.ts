import { lastAtMost } from "../math/arrays";
import { fold } from "../text/characters";
import { type Span, wordsOf } from "../text/words";
import { type Clause, patternOf } from "./query";

/** A search hit, a word that carried an article into its story, or a chosen sentence. */
export type Mark = Span & { kind: "hit" | "word" | "sentence" };

/** Where the clauses of a search occur in a text, in order. */
export function findMarks(text: string, clauses: Clause[], kind: Mark["kind"]): Mark[] {
  const terms = new Set(clauses.flatMap((clause) => ("term" in clause ? clause.term : [])));
  const spans: Span[] = terms.size > 0 ? wordsOf(text).filter(({ term }) => terms.has(term)) : [];
  const phrases = clauses.flatMap((clause) => ("phrase" in clause ? clause.phrase : []));
  if (phrases.length > 0) {
    const { folded, placeOf } = foldKeepingPlaces(text);
    for (const phrase of phrases) {
      for (const { 0: hit, index } of folded.matchAll(patternOf(phrase))) {
        spans.push({ start: placeOf(index), end: placeOf(index + hit.length) });
      }
    }
  }
  return spans.map(({ start, end }) => ({ start, end, kind })).sort((a, b) => a.start - b.start);
}

/** A character with its marks, or any but the commonest of those that fold to one like themselves. */
const MAY_CHANGE_LENGTH = /[^][\p{M}\uff9e\uff9f]+|[^\p{ASCII}ぁ-ゖァ-ヺー一-鿿、。]/gu;

/** `placeOf(i)` is where the character that gave folded[i] starts in the text. */
function foldKeepingPlaces(text: string): { folded: string; placeOf: (at: number) => number } {
  // From starts[k] in the folded text on, places in the text are shifts[k] further along.
  const starts = [0];
  const shifts = [0];
  const folded = text.replace(MAY_CHANGE_LENGTH, (character: string, place: number) => {
    const plain = fold(character);
    const start = place - shifts[shifts.length - 1];
    for (let i = 0; i <= plain.length; i++) {
      starts.push(start + i);
      shifts.push((i < plain.length ? place : place + character.length) - (start + i));
    }
    return plain;
  });
  return { folded: folded.toLowerCase(), placeOf: (at) => at + shifts[lastAtMost(starts, at)] };
}
