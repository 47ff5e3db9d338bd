import { fold, hasJapanese } from "../text/characters";
import { wordsOf } from "../text/words";

/** One thing that an article must hold: a word in any form, or a phrase as typed. */
export type Clause = { term: string } | { phrase: string };

const QUOTED_OR_BARE = /["“”„]([^"“”„]*)(?:["“”„]|$)|「([^」]*)(?:」|$)|[^\s"“”„「]+/g;

/** Longer searches are cut here, which keeps a pasted article from stalling the worker. */
const MOST_CLAUSES = 32;
const LONGEST_PHRASE = 300;

/**
 * Quoted text is a phrase. So is Japanese, since a word in a search is often split differently
 * from the same word in a sentence, and so is anything with punctuation inside, such as "covid-19".
 */
export function parseQuery(text: string): Clause[] {
  const clauses: Clause[] = [];
  for (const [whole, quoted, bracketed] of text.replaceAll("＂", '"').matchAll(QUOTED_OR_BARE)) {
    const exact = quoted ?? bracketed;
    const phrase = fold(exact ?? whole)
      .trim()
      .slice(0, LONGEST_PHRASE);
    const words = wordsOf(phrase);
    if (exact === undefined && words.length === 1 && !hasJapanese(phrase)) {
      clauses.push({ term: words[0].term });
    } else if (words.length > 0 || /\p{S}/u.test(phrase)) clauses.push({ phrase });
  }
  return clauses.slice(0, MOST_CLAUSES);
}

const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー〆`;
const SPACED_LETTER = String.raw`[^\P{L}${JAPANESE}]|\p{N}`;

/** The runs of kana and kanji in folded text. */
export function japaneseRuns(phrase: string): string[] {
  return phrase.match(new RegExp(`[${JAPANESE}]+`, "gu")) ?? [];
}

/** Finds a phrase in folded text, whatever spaces or punctuation stand between its words. */
export function patternOf(phrase: string): RegExp {
  const pieces = phrase.match(/[\p{L}\p{N}\p{M}]+/gu);
  if (!pieces) return new RegExp(phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "gu");
  const edge = (character: string | undefined, check: string): string =>
    hasJapanese(character ?? "") ? "" : `(?${check}${SPACED_LETTER})`;
  const [first, ...rest] = pieces;
  // The look-behind comes after the first piece, so that the engine can scan for that piece.
  const start = hasJapanese(Array.from(first)[0])
    ? first
    : `${first}(?<!(?:${SPACED_LETTER})${first})`;
  const end = edge(Array.from(pieces[pieces.length - 1]).at(-1), "!");
  return new RegExp([start, ...rest].join(String.raw`[^\p{L}\p{N}]+`) + end, "gu");
}
