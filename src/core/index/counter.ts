import { type TextColumn, bytesAt } from "../corpus/textColumn";
import { accumulateInPlace, withRoom } from "../math/arrays";
import { SKETCH_SIZE, type ScannedText, Sketcher } from "../stories/sketch";
import { Scanner } from "../text/scanner";
import { TermKind } from "../text/terms";
import { type Dictionary, DictionaryWriter } from "./dictionary";
import { EMPHASIS_UNIT, TITLE_EMPHASIS, bodyEmphasis, packEmphasis } from "./emphasis";
import { PhraseWriter, type Phrases } from "./phrases";
import { LARGE_COUNT, type Postings, packEntry } from "./postings";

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

/** Counts the terms of chunks. Keep one for many chunks: it remembers the words it has stemmed. */
export class Counter {
  private readonly scanner = new Scanner();
  private readonly dictionary = new DictionaryWriter(this.scanner.lexicon);
  private readonly sketcher = new Sketcher(this.scanner.lexicon);
  private readonly phrases = new PhraseWriter(this.scanner.lexicon);
  // The (article, term) pairs of the chunk in hand, article by article.
  private pairs = 0;
  private pairTerms = new Uint32Array(0);
  private pairCounts = new Int32Array(0);
  private pairEmphasis = new Uint8Array(0);
  /** For each of the lexicon's terms, its count in the article in hand and then its extra emphasis. */
  private tallies = new Int32Array(0);

  /** @param texts a title and a body for each article */
  count(texts: TextColumn): Counts {
    const { scanner } = this;
    const size = (texts.offsets.length - 1) / 2;
    const firstPairs = new Uint32Array(size + 1);
    const lengths = new Uint32Array(size);
    const sketches = new Uint16Array(size * SKETCH_SIZE);
    const scanned = (text: number): ScannedText => {
      const bytes = bytesAt(texts, text);
      const words = scanner.scan(bytes);
      return { bytes, forms: scanner.forms.subarray(0, words) };
    };
    this.pairs = 0;
    for (let row = 0; row < size; row++) {
      const title = scanned(2 * row);
      // The scanner is about to reuse its array.
      title.forms = title.forms.slice();
      const body = scanned(2 * row + 1);
      this.tally(title.forms);
      this.tally(body.forms);
      this.emphasise(title.forms, body.forms);
      lengths[row] = this.closeArticle(firstPairs[row]);
      firstPairs[row + 1] = this.pairs;
      this.sketcher.sketch(
        title,
        body,
        sketches.subarray(row * SKETCH_SIZE, (row + 1) * SKETCH_SIZE),
      );
      this.phrases.add(title.forms, body.forms);
    }
    const dictionary = this.dictionary.take(this.pairTerms.subarray(0, this.pairs));
    const inverted = this.invert(firstPairs, lengths, dictionary.termKinds.length);
    return { ...inverted, dictionary, sketches, phrases: this.phrases.take() };
  }

  private tally(forms: Uint32Array): void {
    const { lexicon } = this.scanner;
    const { formTerms } = lexicon;
    const terms = (this.pairTerms = withRoom(this.pairTerms, this.pairs + forms.length));
    const tallies = (this.tallies = withRoom(this.tallies, 2 * lexicon.terms.size));
    this.dictionary.addForms(forms);
    let pairs = this.pairs;
    for (let word = 0; word < forms.length; word++) {
      const term = formTerms[forms[word]];
      const count = tallies[term << 1];
      tallies[term << 1] = count + 1;
      // Whether a term is new to the article cannot be predicted, so this does not branch on it.
      terms[pairs] = term;
      pairs = (pairs + ((count - 1) >>> 31)) | 0;
    }
    this.pairs = pairs;
  }

  private emphasise(title: Uint32Array, body: Uint32Array): void {
    const { tallies } = this;
    const { formTerms, termKinds } = this.scanner.lexicon;
    for (const form of title)
      tallies[2 * formTerms[form] + 1] += (TITLE_EMPHASIS - 1) * EMPHASIS_UNIT;
    for (let word = 0, kept = 0; word < body.length; word++) {
      const extra = bodyEmphasis(kept) - EMPHASIS_UNIT;
      if (extra === 0) break;
      const term = formTerms[body[word]];
      tallies[2 * term + 1] += extra;
      kept += Number(termKinds[term] !== TermKind.stop);
    }
  }

  /** Moves the tallies into the article's pairs, and returns how many words are not stop words. */
  private closeArticle(firstPair: number): number {
    const { pairs, pairTerms, tallies } = this;
    const { termKinds } = this.scanner.lexicon;
    const counts = (this.pairCounts = withRoom(this.pairCounts, pairs));
    const emphasis = (this.pairEmphasis = withRoom(this.pairEmphasis, pairs));
    let length = 0;
    for (let pair = firstPair; pair < pairs; pair++) {
      const term = pairTerms[pair];
      const count = tallies[term << 1];
      counts[pair] = count;
      emphasis[pair] = packEmphasis(count * EMPHASIS_UNIT + tallies[(term << 1) + 1]);
      length += Math.imul(count, Number(termKinds[term] !== TermKind.stop));
      tallies[term << 1] = 0;
      tallies[(term << 1) + 1] = 0;
    }
    return length;
  }

  private invert(
    firstPairs: Uint32Array,
    lengths: Uint32Array,
    termCount: number,
  ): Pick<Counts, "postings" | "emphasis"> {
    const { pairs, pairTerms, pairCounts, pairEmphasis } = this;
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
