import { type Vocabulary, findTerm, printedForm } from "../index/vocabulary";
import { TermKind } from "../text/terms";
import { type Span, wordsOf } from "../text/words";

const NAME_WORDS = 4;
const LONGEST_PHRASE = 5;
/** A word in no headline may be from a caption or a footer, so its rank counts this many times. */
const UNHEADLINED_PENALTY = 3;
/** What may stand between the words of a phrase. */
const JOINER = /^[ \-・]?$/;
/** Hiragana that is no particle inflects the kanji before it, which is then a verb and no name. */
const INFLECTION = /^(?![のがをにではともへ])\p{sc=Hiragana}/u;

type Phrase = { text: string; terms: number[] };

/**
 * Names a story by its heaviest words. Where its headlines print some of them side by side, they stay
 * together as printed: "Air India · crash", not "India · crash · Air".
 * @param terms heaviest first
 * @param headlines most typical first
 */
export function nameOf(vocabulary: Vocabulary, terms: number[], headlines: string[]): string {
  const phrases = headlines.flatMap((headline) => phrasesIn(headline, terms, vocabulary));
  const said = new Set<number>();
  const parts: string[] = [];
  const headlined = new Set(phrases.flatMap((phrase) => phrase.terms));
  const rankOf = (term: number): number =>
    (terms.indexOf(term) + 1) * (headlined.has(term) ? 1 : UNHEADLINED_PENALTY);
  for (const term of terms.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (said.has(term)) continue;
    const [phrase = { text: printedForm(vocabulary, term), terms: [term] }] = phrases
      .filter((found) => found.terms.includes(term) && !found.terms.some((word) => said.has(word)))
      .sort((a, b) => b.terms.length - a.terms.length);
    // A figure or a lone kanji says little outside a phrase.
    if (phrase.terms.length === 1 && vocabulary.kinds[term] !== TermKind.word) continue;
    if (parts.some((part) => echoes(part, phrase.text))) continue;
    parts.push(phrase.text);
    for (const word of phrase.terms) said.add(word);
    if (said.size >= NAME_WORDS && parts.length > 1) break;
  }
  return parts.join(" · ") || headlines[0];
}

/** "Israeli" adds nothing to "Israel ceasefire", nor 首長竜 to 首長竜化石. */
function echoes(part: string, text: string): boolean {
  return (
    part.includes(text) ||
    part.split(" ").some((word) => text.startsWith(word) && text.length <= word.length + 3)
  );
}

/** The headline's runs of the given terms. */
function phrasesIn(headline: string, terms: number[], vocabulary: Vocabulary): Phrase[] {
  const runs: (Span & { terms: number[] })[] = [];
  for (const word of wordsOf(headline)) {
    const term = findTerm(vocabulary, word.term);
    if (!terms.includes(term)) continue;
    if (word.kind === TermKind.loneKanji && INFLECTION.test(headline.charAt(word.end))) continue;
    const run = runs.at(-1);
    if (
      run &&
      run.terms.length < LONGEST_PHRASE &&
      JOINER.test(headline.slice(run.end, word.start))
    ) {
      run.end = word.end;
      run.terms.push(term);
    } else runs.push({ start: word.start, end: word.end, terms: [term] });
  }
  return runs.map((run) => ({ text: wholeCompound(headline, run), terms: run.terms }));
}

/** The segmenter sometimes cuts inside a word, so a kanji left over at either end is put back. */
function wholeCompound(headline: string, { start, end }: Span): string {
  const isKanji = (at: number): boolean => /\p{sc=Han}/u.test(headline.charAt(at));
  const isLeftOver = (edge: number, step: number): boolean =>
    isKanji(edge) && isKanji(edge + step) && !isKanji(edge + 2 * step);
  const growsRight = isLeftOver(end - 1, 1) && !INFLECTION.test(headline.charAt(end + 1));
  return headline.slice(isLeftOver(start, -1) ? start - 1 : start, growsRight ? end + 1 : end);
}
