import { codePointAt, widthOf } from "./utf8";

/** What a character does in a text. */
export const Role = {
  separator: 1,
  /** A letter, digit or mark of a script that puts spaces between words. */
  spaced: 2,
  /** Kana or kanji that NFKC leaves alone, in one UTF-16 unit. */
  japanese: 3,
  /** Half-width kana, compatibility kanji and kanji in two units. */
  irregularJapanese: 4,
  /** A voicing mark or variation selector, which belongs to the character before it. */
  japaneseMark: 5,
  /** Thai, Lao, Khmer and Burmese. */
  unspaced: 6,
  /** A sign that stands for a word of its own, such as ℃, ㌔ or ㈱. */
  sign: 7,
} as const;

const JAPANESE_MARK = /[\u3099\u309a\uff9e\uff9f]|\p{Variation_Selector}/u;
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ〆]/u;
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// PDF text spells many kanji as radicals, which NFKC maps back. A soft hyphen sits inside its word,
// as does the slash of a fraction.
const IN_WORD = /[\p{L}\p{N}\p{M}\p{Radical}\u00ad\u2044]/u;
const NEVER_SIGN = /[\p{L}\p{M}\p{Radical}\u00ad]/u;

const roles = new Uint8Array(0x110000);

export function roleOf(codePoint: number): number {
  return roles[codePoint] || (roles[codePoint] = findRole(String.fromCodePoint(codePoint)));
}

function findRole(character: string): number {
  const folded = fold(character);
  if (folded !== character && !NEVER_SIGN.test(character)) {
    const word = wordIn(character);
    if (word === "") return Role.separator;
    // ㎞ joins the figure before it, as "km" would.
    return word === folded && !hasJapanese(word) ? Role.spaced : Role.sign;
  }
  if (!IN_WORD.test(character)) return Role.separator;
  if (JAPANESE_MARK.test(character)) return Role.japaneseMark;
  if (JAPANESE.test(character)) {
    const regular = character.length === 1 && character.normalize("NFKC") === character;
    return regular ? Role.japanese : Role.irregularJapanese;
  }
  return UNSPACED.test(character) ? Role.unspaced : Role.spaced;
}

/** The word that a sign stands for, or its first. */
export function wordIn(sign: string): string {
  return /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u2044]*/u.exec(fold(sign))?.[0] ?? "";
}

/** Where the characters of one role, from `start` in some UTF-8, come to an end. */
export function endOfRun(bytes: Uint8Array, start: number, end: number, role: number): number {
  let i = start;
  while (i < end && roleOf(codePointAt(bytes, i)) === role) i += widthOf(bytes[i]);
  return i;
}

export function hasJapanese(text: string): boolean {
  return JAPANESE.test(text);
}

/** The spelling under which two pieces of text count as the same. */
export function fold(text: string): string {
  return text
    .replace(/[\u00ad™℠]|\p{Variation_Selector}/gu, "")
    .normalize("NFKC")
    .toLowerCase();
}
