import { withRoom } from "../math/arrays";
import { HIGH_SEED, LOW_SEED, mixHigh, mixLow } from "../math/hash";
import { Role, endOfRun, fold, roleOf } from "./characters";
import { Segmenter } from "./segmenter";
import { codePointAt, fromUtf8, widthOf } from "./utf8";

/** Folds a run of kana and kanji in some UTF-8, splits it into words, and hashes them. */
export class JapaneseSplitter {
  /** After `split`: how many words, two lanes of hash for each, and the bytes that part them. */
  count = 0;
  hashes = new Int32Array(0);
  edges = new Uint32Array(0);
  /** Whether folding changed nothing, so that each word's bytes spell it. */
  isRegular = true;
  private readonly segmenter = new Segmenter();
  /** The folded run in UTF-16, and the byte at which each unit's printed character starts. */
  private length = 0;
  private units = new Uint16Array(0);
  private unitStarts = new Uint32Array(0);
  private unitEdges = new Uint32Array(0);

  /** Takes the run that begins at `start`, and returns where it ends. */
  split(bytes: Uint8Array, start: number, end: number): number {
    if (end - start >= this.units.length) this.makeRoom(end - start + 1);
    const runEnd = this.readUnits(bytes, start, end);
    this.hashWords(this.segmenter.split(this.units, this.length));
    return runEnd;
  }

  printed(word: number): string {
    let text = "";
    for (let i = this.unitEdges[word]; i < this.unitEdges[word + 1]; i++) {
      text += String.fromCharCode(this.units[i]);
    }
    return text;
  }

  /** No run has more UTF-16 units after NFKC than it has bytes. */
  private makeRoom(length: number): void {
    this.units = withRoom(this.units, length);
    this.unitStarts = new Uint32Array(this.units.length);
    this.unitEdges = new Uint32Array(this.units.length);
    this.edges = new Uint32Array(this.units.length);
    this.hashes = new Int32Array(2 * this.units.length);
  }

  private readUnits(bytes: Uint8Array, start: number, end: number): number {
    const { units, unitStarts } = this;
    let length = 0;
    let i = start;
    this.isRegular = true;
    while (i < end) {
      const codePoint = codePointAt(bytes, i);
      const role = roleOf(codePoint);
      if (role === Role.japanese) {
        units[length] = codePoint;
        unitStarts[length++] = i;
        i += 3;
      } else if (role === Role.irregularJapanese || role === Role.japaneseMark) {
        this.isRegular = false;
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
    this.length = length;
    return i;
  }

  private hashWords(pieces: number): void {
    const { units, unitStarts, unitEdges, edges, hashes } = this;
    const { ends } = this.segmenter;
    let count = 0;
    let start = 0;
    edges[0] = unitStarts[0];
    for (let piece = 0; piece < pieces; piece++) {
      const end = ends[piece];
      // The segmenter knows nothing of surrogate pairs: one printed character stays whole.
      if (unitStarts[end] === unitStarts[end - 1]) continue;
      let low = LOW_SEED;
      let high = HIGH_SEED;
      for (let i = start; i < end; i++) {
        low = mixLow(low, units[i]);
        high = mixHigh(high, units[i]);
      }
      hashes[2 * count] = low;
      hashes[2 * count + 1] = high;
      unitEdges[++count] = start = end;
      edges[count] = unitStarts[end];
    }
    this.count = count;
  }
}
