import type { Archive } from "../corpus/archive";
import { groupBy } from "../math/arrays";
import { type Themes, membersOf } from "./themes";

const KANJI = /\p{sc=Han}/u;

const ARTICLES_READ = 40;
const CHARACTERS_READ = 5000;
const FEWEST_USES = 3;
const NEARLY_ALWAYS = 0.8;
const MOST_ADDED = 4;

/**
 * The segmenter sometimes cuts inside a Japanese word (掲示|板, 主人|公). Where a theme's typical
 * articles nearly always print the same kanji beside one of its words, that kanji is put back.
 */
export async function withWholeWords(archive: Archive, themes: Themes): Promise<Themes> {
  const words: string[][] = [];
  for (const [theme, cut] of themes.words.entries()) {
    const hasKanji = cut.some((word) => KANJI.test(word));
    const texts = await archive.texts(hasKanji ? membersOf(themes, theme, ARTICLES_READ) : []);
    const text = texts
      .map(({ title, body }) => `${title}\n${body}`.slice(0, CHARACTERS_READ))
      .join("\n");
    const whole = cut.filter((word) => !isCounter(word, text)).map((word) => wholeWord(word, text));
    words.push(whole.length > 0 ? [...new Set(whole)] : cut);
  }
  return { ...themes, words };
}

/** Units such as 万円 and 名様 are the ends of numbers, and no words of their own. */
export function isCounter(word: string, text: string): boolean {
  if (!KANJI.test(word)) return false;
  const before = text.split(word).slice(0, -1);
  return isUsual(
    before.filter((stretch) => /\p{Nd}/u.test(stretch.slice(-1))),
    before,
  );
}

export function wholeWord(word: string, text: string): string {
  if (!KANJI.test(word)) return word;
  let whole = word;
  while (whole.length <= word.length + MOST_ADDED) {
    const between = text.split(whole);
    const after = usualKanji(between.slice(1).map((stretch) => stretch.slice(0, 1)));
    const before = usualKanji(between.slice(0, -1).map((stretch) => stretch.slice(-1)));
    if (!after && !before) return whole;
    whole = before + whole + after;
  }
  // So long a run is a set phrase, and the word is as good a name as it.
  return word;
}

/** The kanji that nearly all of these characters are, or the empty string. */
function usualKanji(characters: string[]): string {
  const tallies = [...groupBy(characters, (character) => character)];
  return tallies.find(([one, uses]) => KANJI.test(one) && isUsual(uses, characters))?.[0] ?? "";
}

function isUsual(some: string[], all: string[]): boolean {
  return some.length >= Math.max(FEWEST_USES, NEARLY_ALWAYS * all.length);
}
