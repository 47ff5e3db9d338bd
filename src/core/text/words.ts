import { Scanner } from "./scanner";
import { toUtf8, widthOf } from "./utf8";

/** A stretch of a string, from `start` up to, excluding, `end`. */
export type Span = { start: number; end: number };

export type Word = Span & { term: string; kind: number };

let scanner: Scanner | undefined;

/** The words of a text, exactly as the index counts them, with their places in the string. */
export function wordsOf(text: string): Word[] {
  scanner ??= new Scanner();
  const bytes = toUtf8(text);
  const count = scanner.scan(bytes);
  const { lexicon } = scanner;
  const { termTexts, termKinds } = lexicon;
  let byte = 0;
  let unit = 0;
  const advanceTo = (target: number): number => {
    while (byte < target) {
      const width = widthOf(bytes[byte]);
      byte += width;
      unit += width === 4 ? 2 : 1;
    }
    return unit;
  };
  const words: Word[] = [];
  for (let i = 0; i < count; i++) {
    const term = lexicon.termOf(scanner.forms[i]);
    const start = advanceTo(scanner.starts[i]);
    const end = advanceTo(scanner.ends[i]);
    words.push({ start, end, term: termTexts[term], kind: termKinds[term] });
  }
  return words;
}
