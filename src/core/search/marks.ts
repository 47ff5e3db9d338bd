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
    const { folded, places } = foldKeepingPlaces(text);
    for (const phrase of phrases) {
      for (const { 0: hit, index } of folded.matchAll(patternOf(phrase))) {
        spans.push({ start: places[index], end: places[index + hit.length] });
      }
    }
  }
  return spans.map(({ start, end }) => ({ start, end, kind })).sort((a, b) => a.start - b.start);
}

/** places[i] is where the character that gave folded[i] starts in the text. */
function foldKeepingPlaces(text: string): { folded: string; places: number[] } {
  const known = new Map<string, string>();
  const places: number[] = [];
  const folded = text.replace(/[^][\p{M}\uff9e\uff9f]*/gu, (character: string, place: number) => {
    let plain = known.get(character);
    if (plain === undefined) known.set(character, (plain = fold(character)));
    for (let i = 0; i < plain.length; i++) places.push(place);
    return plain;
  });
  places.push(text.length);
  return { folded, places };
}
