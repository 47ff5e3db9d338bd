import { type TextColumn, bytesAt } from "../corpus/textColumn";
import { accumulateInPlace, withRoom } from "../math/arrays";
import { SKETCH_SIZE, type ScannedText, Sketcher } from "../stories/sketch";
import { FORM } from "../text/lexicon";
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

/** What is still needed of them once the dictionary has joined the vocabulary. */
export type ArticleCounts = Omit<Counts, "dictionary">;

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

  /** Until the article is closed, its pairs name their terms by where their tallies are. */
  private tally(forms: Uint32Array): void {
    const records = this.scanner.lexicon.formRecords;
    const places = (this.pairTerms = withRoom(this.pairTerms, this.pairs + forms.length));
    const start = this.pairs;
    // A loop that only reads the records lets the processor fetch many of them at once.
    for (let word = 0; word < forms.length; word++) {
      places[start + word] = records[FORM.size * forms[word] + FORM.first];
    }
    this.dictionary.addForms(forms);
    let pairs = start;
    for (let word = 0; word < forms.length; word++) {
      const place = places[start + word];
      const count = records[place + FORM.count]++;
      // Whether a term is new to the article cannot be predicted, so this does not branch on it.
      places[pairs] = place;
      pairs = (pairs + ((count - 1) >>> 31)) | 0;
    }
    this.pairs = pairs;
  }

  private emphasise(title: Uint32Array, body: Uint32Array): void {
    const { lexicon } = this.scanner;
    const { formRecords: records, termKinds } = lexicon;
    const add = (form: number, extra: number): void => {
      records[records[FORM.size * form + FORM.first] + FORM.extra] += extra;
    };
    for (const form of title) add(form, (TITLE_EMPHASIS - 1) * EMPHASIS_UNIT);
    for (let word = 0, kept = 0; word < body.length; word++) {
      const extra = bodyEmphasis(kept) - EMPHASIS_UNIT;
      if (extra === 0) break;
      add(body[word], extra);
      kept += Number(termKinds[lexicon.termOf(body[word])] !== TermKind.stop);
    }
  }

  /** Moves the tallies into the article's pairs, and returns how many words are not stop words. */
  private closeArticle(firstPair: number): number {
    const { pairs, pairTerms } = this;
    const { formRecords: records, termKinds } = this.scanner.lexicon;
    const counts = (this.pairCounts = withRoom(this.pairCounts, pairs));
    const emphasis = (this.pairEmphasis = withRoom(this.pairEmphasis, pairs));
    let length = 0;
    for (let pair = firstPair; pair < pairs; pair++) {
      const place = pairTerms[pair];
      const term = (pairTerms[pair] = records[place + FORM.term]);
      const count = (counts[pair] = records[place + FORM.count]);
      emphasis[pair] = packEmphasis(count * EMPHASIS_UNIT + records[place + FORM.extra]);
      length += Math.imul(count, Number(termKinds[term] !== TermKind.stop));
      records[place + FORM.count] = 0;
      records[place + FORM.extra] = 0;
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
