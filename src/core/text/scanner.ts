import { withRoom } from "../math/arrays";
import { HIGH_SEED, LOW_SEED, mixHigh, mixLow } from "../math/hash";
import { Role, fold, roleOf } from "./characters";
import { Lexicon } from "./lexicon";
import { PADDING, findRuns, hashRuns } from "./runs";
import { Segmenter } from "./segmenter";
import { codePointAt, fromUtf8, toUtf8, widthOf } from "./utf8";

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
  /** A copy of the text in hand, with room to read past its end. */
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  private edges = new Int32Array(0);
  private hashes = new Int32Array(0);
  /** For each run, the form that it is known to be, or −1. */
  private known = new Int32Array(0);
  private readonly wordEdges = new Int32Array(2);
  private readonly wordHash = new Int32Array(2);
  private segmenter: Segmenter | undefined;
  private otherSegmenter: Intl.Segmenter | undefined;
  private units = new Uint16Array(0);
  private unitStarts = new Uint32Array(0);

  /** Returns the number of words. */
  scan(text: Uint8Array): number {
    if (text.length + PADDING > this.bytes.length) this.makeRoom(text.length + PADDING);
    const { bytes, view, edges, hashes, known } = this;
    bytes.set(text);
    bytes.fill(0, text.length, text.length + PADDING);
    const edgeCount = findRuns(view, text.length, edges);
    hashRuns(view, edges, edgeCount, hashes);
    this.lexicon.forms.guessAll(hashes, edgeCount / 2, known);
    this.count = 0;
    for (let edge = 0; edge < edgeCount; edge += 2) {
      const form = known[edge >> 1];
      if (form >= 0) this.emit(form, edges[edge], edges[edge + 1]);
      else this.scanRun(edge);
    }
    return this.count;
  }

  /** No text has more words, or more UTF-16 units after NFKC, than it has bytes. */
  private makeRoom(length: number): void {
    this.bytes = withRoom(this.bytes, length);
    this.view = new DataView(this.bytes.buffer);
    const room = this.bytes.length;
    this.edges = new Int32Array(room);
    this.hashes = new Int32Array(room);
    this.known = new Int32Array(room);
    this.forms = new Uint32Array(room);
    this.starts = new Uint32Array(room);
    this.ends = new Uint32Array(room);
    this.units = new Uint16Array(room);
    this.unitStarts = new Uint32Array(room);
  }

  /** A run that is not a known word may hold several words, in several scripts. */
  private scanRun(edge: number): void {
    const { bytes, edges, hashes } = this;
    const start = edges[edge];
    const end = edges[edge + 1];
    const form = this.lexicon.forms.find(hashes[edge], hashes[edge + 1]);
    if (form >= 0) return this.emit(form, start, end);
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
    this.addWord(start, runEnd);
    return runEnd;
  }

  private scanUnspaced(bytes: Uint8Array, start: number, end: number): number {
    const limit = Math.min(end, start + LONGEST_UNSPACED_BYTES);
    const runEnd = endOfRun(bytes, start, limit, Role.unspaced);
    this.otherSegmenter ??= new Intl.Segmenter("th", { granularity: "word" });
    let i = start;
    for (const { segment } of this.otherSegmenter.segment(fromUtf8(bytes.subarray(i, runEnd)))) {
      const wordEnd = i + toUtf8(segment).length;
      this.addWord(i, wordEnd);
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
      if (form < 0) {
        const printed = textOf(units, start, end);
        form = lexicon.addForm(low, high, printed, toUtf8(printed));
      }
      this.emit(form, unitStarts[start], unitStarts[end]);
      start = end;
    }
  }

  private addWord(start: number, end: number): void {
    const { wordEdges, wordHash, lexicon } = this;
    wordEdges[0] = start;
    wordEdges[1] = end;
    hashRuns(this.view, wordEdges, 2, wordHash);
    let form = lexicon.forms.find(wordHash[0], wordHash[1]);
    if (form < 0) {
      const utf8 = this.bytes.subarray(start, end);
      form = lexicon.addForm(wordHash[0], wordHash[1], wordOf(utf8), utf8);
    }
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

/** For a few ASCII bytes, a call to the decoder costs many times what the work does. */
function wordOf(utf8: Uint8Array): string {
  let text = "";
  for (let i = 0; i < utf8.length; i++) {
    if (utf8[i] >= 0x80) return fromUtf8(utf8);
    text += String.fromCharCode(utf8[i]);
  }
  return text;
}

function textOf(units: Uint16Array, start: number, end: number): string {
  let text = "";
  for (let i = start; i < end; i++) text += String.fromCharCode(units[i]);
  return text;
}
