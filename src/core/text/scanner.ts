import { withRoom } from "../math/arrays";
import { HIGH_SEED, LOW_SEED, mixHigh, mixLow, mixLowWide } from "../math/hash";
import { Role, fold, roleOf } from "./characters";
import { Lexicon } from "./lexicon";
import { Segmenter } from "./segmenter";
import { codePointAt, fromUtf8, toUtf8, widthOf } from "./utf8";

/** 1 for a byte that may be part of a word: all but ASCII spaces, punctuation and controls. */
const IN_RUN = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte >= 0x80 || roleOf(byte) === Role.spaced),
);

/** A word is hashed twelve bytes at a time. For each length, the masks of its three groups of four. */
const BLOCK = 12;
const MASKS = Int32Array.from({ length: 4 * (BLOCK + 1) }, (_, i) => {
  const bytes = Math.max(0, Math.min(4, (i >> 2) - 4 * (i & 3)));
  return 2 ** (8 * bytes) - 1;
});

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
  /** A copy of the text in hand, with room to read a block past its end. */
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  private edges = new Int32Array(0);
  private segmenter: Segmenter | undefined;
  private otherSegmenter: Intl.Segmenter | undefined;
  private units = new Uint16Array(0);
  private unitStarts = new Uint32Array(0);

  /** Returns the number of words. */
  scan(text: Uint8Array): number {
    if (text.length + BLOCK > this.bytes.length) this.makeRoom(text.length + BLOCK);
    this.bytes.set(text);
    this.bytes[text.length] = 0;
    this.count = 0;
    const edgeCount = findEdges(this.bytes, text.length + 1, this.edges);
    const { edges } = this;
    for (let edge = 0; edge < edgeCount; edge += 2) {
      if (!this.addWord(edges[edge], edges[edge + 1], true))
        this.scanRun(edges[edge], edges[edge + 1]);
    }
    return this.count;
  }

  /** No text has more words, or more UTF-16 units after NFKC, than it has bytes. */
  private makeRoom(length: number): void {
    this.bytes = withRoom(this.bytes, length);
    this.view = new DataView(this.bytes.buffer);
    const room = this.bytes.length;
    this.edges = new Int32Array(room);
    this.forms = new Uint32Array(room);
    this.starts = new Uint32Array(room);
    this.ends = new Uint32Array(room);
    this.units = new Uint16Array(room);
    this.unitStarts = new Uint32Array(room);
  }

  /** A run that is not all ASCII may hold several words, in several scripts. */
  private scanRun(start: number, end: number): void {
    const { bytes } = this;
    for (let i = start; i < end;) {
      const role = roleOf(codePointAt(bytes, i));
      if (role === Role.spaced) i = this.scanSpaced(bytes, i, end);
      else if (role === Role.unspaced) i = this.scanUnspaced(bytes, i, end);
      else if (role === Role.separator || role === Role.japaneseMark) i += widthOf(bytes[i]);
      else i = this.scanJapanese(bytes, i, end);
    }
  }

  private scanSpaced(bytes: Uint8Array, start: number, end: number): number {
    const runEnd = endOfRun(bytes, start, end, Role.spaced);
    this.addWord(start, runEnd, false);
    return runEnd;
  }

  private scanUnspaced(bytes: Uint8Array, start: number, end: number): number {
    const limit = Math.min(end, start + LONGEST_UNSPACED_BYTES);
    const runEnd = endOfRun(bytes, start, limit, Role.unspaced);
    this.otherSegmenter ??= new Intl.Segmenter("th", { granularity: "word" });
    let i = start;
    for (const { segment } of this.otherSegmenter.segment(fromUtf8(bytes.subarray(i, runEnd)))) {
      const wordEnd = i + toUtf8(segment).length;
      this.addWord(i, wordEnd, false);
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

  /** Adds the bytes as one word, unless `asciiOnly` is set and they are not. Most words take one turn. */
  private addWord(start: number, end: number, asciiOnly: boolean): boolean {
    const { view } = this;
    let low = LOW_SEED;
    let high = HIGH_SEED;
    let at = start;
    do {
      const masks = Math.min(end - at, BLOCK) << 2;
      const first = view.getInt32(at, true) & MASKS[masks];
      const second = view.getInt32(at + 4, true) & MASKS[masks + 1];
      const third = view.getInt32(at + 8, true) & MASKS[masks + 2];
      if (asciiOnly && ((first | second | third) & 0x80808080) !== 0) return false;
      low = mixLowWide(mixLowWide(mixLowWide(low, first), second), third);
      high = mixHigh(mixHigh(mixHigh(high, first), second), third);
      at += BLOCK;
    } while (at < end);
    let form = this.lexicon.forms.find(low, high);
    if (form < 0) form = this.lexicon.addForm(low, high, fromUtf8(this.bytes.subarray(start, end)));
    this.emit(form, start, end);
    return true;
  }

  private emit(form: number, start: number, end: number): void {
    const word = this.count++;
    this.forms[word] = form;
    this.starts[word] = start;
    this.ends[word] = end;
  }
}

/** Writes where each run starts and ends. It has no branch, as no processor can predict a word's end. */
function findEdges(bytes: Uint8Array, length: number, edges: Int32Array): number {
  let count = 0;
  let wasInRun = 0;
  for (let i = 0; i < length; i++) {
    const isInRun = IN_RUN[bytes[i]];
    edges[count] = i;
    count = (count + (isInRun ^ wasInRun)) | 0;
    wasInRun = isInRun;
  }
  return count;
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
