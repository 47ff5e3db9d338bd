import { stemmer } from "stemmer";
import { fold, hasJapanese } from "./characters";
import { STOP_WORDS } from "./stopWords";

/** Every term can be searched for. Analyses weigh all but the `stop` kind. */
export const TermKind = {
  /** A stop word, a lone letter or digit, or a word all in hiragana. */
  stop: 0,
  loneKanji: 1,
  number: 2,
  word: 3,
} as const;

/** What all the printed forms of a word share. */
export type Term = { text: string; kind: number };

const ASCII = /^[0-9A-Za-z]+$/;

export function termOf(printed: string): Term {
  const word = ASCII.test(printed) ? printed.toLowerCase() : fold(printed);
  // The mark keeps the stop word "will" apart from the stem of "willing".
  if (STOP_WORDS.has(word)) return { text: `-${word}`, kind: TermKind.stop };
  if (/^[a-z]{2,}$/.test(word)) return { text: stemmer(word), kind: TermKind.word };
  return { text: word, kind: kindOf(word) };
}

function kindOf(word: string): number {
  if (/^\p{sc=Han}$/u.test(word)) return TermKind.loneKanji;
  if (/^.?$/u.test(word)) return TermKind.stop;
  if (/^\d+$/.test(word)) return TermKind.number;
  return hasJapanese(word) && /^[\p{sc=Hiragana}ー]+$/u.test(word) ? TermKind.stop : TermKind.word;
}
