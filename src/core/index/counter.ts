import { type TextColumn, bytesAt } from "../corpus/textColumn";
import { accumulateInPlace } from "../math/arrays";
import { SKETCH_SIZE, type ScannedText, Sketcher } from "../stories/sketch";
import { Scanner } from "../text/scanner";
import { type Dictionary, takeDictionary } from "./dictionary";
import { PhraseWriter, type Phrases } from "./phrases";
import { LARGE_COUNT, type Postings, packEntry } from "./postings";
import { Tally } from "./tally";

/** All that the index needs of one chunk. It depends on no other chunk. */
export type Counts = {
  postings: Postings;
  /** Beside each posting, its count with title and lead words counted more: see `emphasis.ts`. */
  emphasis: Uint8Array;
  dictionary: Dictionary;
  /** `SKETCH_SIZE` values an article, by which copies are found. */
  sketches: Uint16Array;
  phrases: Phrases;
};

/** What is still needed of them once the dictionary has joined the vocabulary. */
export type ArticleCounts = Omit<Counts, "dictionary">;

/** Counts the terms of chunks. Keep one for many chunks: it remembers the words it has stemmed. */
export class Counter {
  private readonly scanner = new Scanner();
  private readonly tally = new Tally(this.scanner.lexicon);
  private readonly sketcher = new Sketcher(this.scanner.lexicon);
  private readonly phrases = new PhraseWriter(this.scanner.lexicon);

  /** @param texts a title and a body for each article */
  count(texts: TextColumn): Counts {
    const { scanner, tally } = this;
    const size = (texts.offsets.length - 1) / 2;
    const firstPairs = new Uint32Array(size + 1);
    const lengths = new Uint32Array(size);
    const sketches = new Uint16Array(size * SKETCH_SIZE);
    const scanned = (text: number): ScannedText => {
      const bytes = bytesAt(texts, text);
      const words = scanner.scan(bytes);
      return { bytes, forms: scanner.forms.subarray(0, words) };
    };
    for (let row = 0; row < size; row++) {
      const title = scanned(2 * row);
      // The scanner is about to reuse its array.
      title.forms = title.forms.slice();
      const body = scanned(2 * row + 1);
      lengths[row] = tally.add(title.forms, body.forms);
      firstPairs[row + 1] = tally.pairs;
      this.sketcher.sketch(
        title,
        body,
        sketches.subarray(row * SKETCH_SIZE, (row + 1) * SKETCH_SIZE),
      );
      this.phrases.add(title.forms, body.forms);
    }
    const pairTerms = tally.terms.subarray(0, tally.pairs);
    const dictionary = takeDictionary(scanner.lexicon, tally.takeForms(), pairTerms);
    const inverted = this.invert(firstPairs, lengths, dictionary.termKinds.length);
    return { ...inverted, dictionary, sketches, phrases: this.phrases.take() };
  }

  private invert(
    firstPairs: Uint32Array,
    lengths: Uint32Array,
    termCount: number,
  ): Pick<Counts, "postings" | "emphasis"> {
    const { terms: pairTerms, counts: pairCounts, emphasis: pairEmphasis } = this.tally;
    const pairs = firstPairs[lengths.length];
    const offsets = new Uint32Array(termCount + 1);
    for (let pair = 0; pair < pairs; pair++) offsets[pairTerms[pair] + 1]++;
    accumulateInPlace(offsets);
    const next = offsets.slice(0, -1);
    const entries = new Uint16Array(pairs);
    const emphasis = new Uint8Array(pairs);
    const large: [position: number, count: number][] = [];
    for (let row = 0; row < lengths.length; row++) {
      for (let pair = firstPairs[row]; pair < firstPairs[row + 1]; pair++) {
        const position = next[pairTerms[pair]]++;
        entries[position] = packEntry(row, pairCounts[pair]);
        emphasis[position] = pairEmphasis[pair];
        if (pairCounts[pair] >= LARGE_COUNT) large.push([position, pairCounts[pair]]);
      }
    }
    large.sort(([a], [b]) => a - b);
    const largeEntries = Uint32Array.from(large, ([position]) => position);
    const largeCounts = Uint32Array.from(large, ([, count]) => count);
    return { postings: { offsets, entries, largeEntries, largeCounts, lengths }, emphasis };
  }
}
