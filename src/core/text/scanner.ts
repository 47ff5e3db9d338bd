import { withRoom } from "../math/arrays";
import { HIGH_SEED, LOW_SEED, mixHigh, mixLow } from "../math/hash";
import { Role, fold, roleOf } from "./characters";
import { Lexicon } from "./lexicon";
import { Segmenter } from "./segmenter";
import { codePointAt, fromUtf8, toUtf8, widthOf } from "./utf8";

const ASCII_IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte < 0x80 && roleOf(byte) === Role.spaced),
);

/** Intl.Segmenter slows down quadratically, so it gets a long run in pieces. */
const LONGEST_UNSPACED_BYTES = 3000;

/**
 * Splits text into words. It reads UTF-8, the form in which articles are stored, and makes a string
 * only for a word that it has not met before.
 */
export class Scanner {
  readonly lexicon = new Lexicon();
  /** After `scan`: each word's form in the lexicon, and its first and past-the-end byte. */
  forms = new Uint32Array(0);
  starts = new Uint32Array(0);
  ends = new Uint32Array(0);
  private count = 0;
  private segmenter: Segmenter | undefined;
  private otherSegmenter: Intl.Segmenter | undefined;
  private units = new Uint16Array(0);
  private unitStarts = new Uint32Array(0);

  /** Returns the number of words in bytes[start, end). */
  scan(bytes: Uint8Array, start: number, end: number): number {
    this.makeRoom(end - start + 1);
    this.count = 0;
    let i = start;
    while (i < end) {
      i = this.scanAscii(bytes, i, end);
      if (i === end) break;
      const role = roleOf(codePointAt(bytes, i));
      if (role === Role.spaced) i = this.scanSpaced(bytes, i, end);
      else if (role === Role.unspaced) i = this.scanUnspaced(bytes, i, end);
      else if (role === Role.separator || role === Role.japaneseMark) i += widthOf(bytes[i]);
      else i = this.scanJapanese(bytes, i, end);
    }
    return this.count;
  }

  /** No text has more words, or more UTF-16 units after NFKC, than it has bytes. */
  private makeRoom(length: number): void {
    this.forms = withRoom(this.forms, length);
    this.starts = withRoom(this.starts, length);
    this.ends = withRoom(this.ends, length);
    this.units = withRoom(this.units, length);
    this.unitStarts = withRoom(this.unitStarts, length);
  }

  /** The fast path: stops at the first word or separator that is not wholly ASCII. */
  private scanAscii(bytes: Uint8Array, from: number, end: number): number {
    let i = from;
    while (i < end) {
      let byte = bytes[i];
      if (ASCII_IN_WORD[byte] === 0) {
        if (byte >= 0x80) break;
        i++;
        continue;
      }
      const start = i;
      let low = LOW_SEED;
      let high = HIGH_SEED;
      do {
        low = mixLow(low, byte);
        high = mixHigh(high, byte);
        byte = ++i < end ? bytes[i] : 0;
      } while (ASCII_IN_WORD[byte] !== 0);
      if (byte >= 0x80 && roleOf(codePointAt(bytes, i)) === Role.spaced) return start;
      const form = this.lexicon.forms.find(low, high);
      if (form < 0) this.addWord(bytes, start, i);
      else this.emit(form, start, i);
    }
    return i;
  }

  private scanSpaced(bytes: Uint8Array, start: number, end: number): number {
    const runEnd = endOfRun(bytes, start, end, Role.spaced);
    this.addWord(bytes, start, runEnd);
    return runEnd;
  }

  private scanUnspaced(bytes: Uint8Array, start: number, end: number): number {
    const limit = Math.min(end, start + LONGEST_UNSPACED_BYTES);
    const runEnd = endOfRun(bytes, start, limit, Role.unspaced);
    this.otherSegmenter ??= new Intl.Segmenter("th", { granularity: "word" });
    let i = start;
    for (const { segment } of this.otherSegmenter.segment(fromUtf8(bytes.subarray(i, runEnd)))) {
      const wordEnd = i + toUtf8(segment).length;
      this.addWord(bytes, i, wordEnd);
      i = wordEnd;
    }
    return runEnd;
  }

  private scanJapanese(bytes: Uint8Array, start: number, end: number): number {
    const { units, unitStarts } = this;
    let length = 0;
    let i = start;
    while (i < end) {
      const codePoint = codePointAt(bytes, i);
      const role = roleOf(codePoint);
      if (role === Role.japanese) {
        units[length] = codePoint;
        unitStarts[length++] = i;
        i += 3;
      } else if (role === Role.irregularJapanese || role === Role.japaneseMark) {
        // Normalise this character, with its marks, or these marks with the character before.
        const first = role === Role.japaneseMark ? unitStarts[length - 1] : i;
        while (length > 0 && unitStarts[length - 1] === first) length--;
        i = endOfRun(bytes, i + widthOf(bytes[i]), end, Role.japaneseMark);
        const folded = fold(fromUtf8(bytes.subarray(first, i)));
        for (let k = 0; k < folded.length; k++) {
          units[length] = folded.charCodeAt(k);
          unitStarts[length++] = first;
        }
      } else break;
    }
    unitStarts[length] = i;
    this.addJapaneseWords(length);
    return i;
  }

  private addJapaneseWords(length: number): void {
    const { units, unitStarts, lexicon } = this;
    const segmenter = (this.segmenter ??= new Segmenter());
    const words = segmenter.split(units, length);
    let start = 0;
    for (let word = 0; word < words; word++) {
      const end = segmenter.ends[word];
      // The segmenter knows nothing of surrogate pairs: one printed character stays whole.
      if (unitStarts[end] === unitStarts[end - 1]) continue;
      let low = LOW_SEED;
      let high = HIGH_SEED;
      for (let i = start; i < end; i++) {
        low = mixLow(low, units[i]);
        high = mixHigh(high, units[i]);
      }
      let form = lexicon.forms.find(low, high);
      if (form < 0) form = lexicon.addForm(low, high, textOf(units, start, end));
      this.emit(form, unitStarts[start], unitStarts[end]);
      start = end;
    }
  }

  private addWord(bytes: Uint8Array, start: number, end: number): void {
    let low = LOW_SEED;
    let high = HIGH_SEED;
    for (let i = start; i < end; i++) {
      low = mixLow(low, bytes[i]);
      high = mixHigh(high, bytes[i]);
    }
    let form = this.lexicon.forms.find(low, high);
    if (form < 0) form = this.lexicon.addForm(low, high, fromUtf8(bytes.subarray(start, end)));
    this.emit(form, start, end);
  }

  private emit(form: number, start: number, end: number): void {
    const word = this.count++;
    this.forms[word] = form;
    this.starts[word] = start;
    this.ends[word] = end;
  }
}

function endOfRun(bytes: Uint8Array, start: number, end: number, role: number): number {
  let i = start;
  while (i < end && roleOf(codePointAt(bytes, i)) === role) i += widthOf(bytes[i]);
  return i;
}

function textOf(units: Uint16Array, start: number, end: number): string {
  let text = "";
  for (let i = start; i < end; i++) text += String.fromCharCode(units[i]);
  return text;
}
