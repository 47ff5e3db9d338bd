import { type TextColumn, bytesAt } from "../corpus/textColumn";
import { accumulateInPlace, withRoom } from "../math/arrays";
import { SKETCH_SIZE, Sketcher } from "../stories/sketch";
import { Scanner } from "../text/scanner";
import { TermKind } from "../text/terms";
import { type Dictionary, DictionaryWriter } from "./dictionary";
import { EMPHASIS_UNIT, TITLE_EMPHASIS, bodyEmphasis, packEmphasis } from "./emphasis";
import { LARGE_COUNT, type Postings, packEntry } from "./postings";

/** All that the index needs of one chunk. It depends on no other chunk. */
export type Counts = {
  postings: Postings;
  /** Beside each posting, its count with title and lead words counted more: see `emphasis.ts`. */
  emphasis: Uint8Array;
  dictionary: Dictionary;
  /** `SKETCH_SIZE` values an article, by which copies are found. */
  sketches: Uint16Array;
};

/** Counts the terms of chunks. Keep one for many chunks: it remembers the words it has stemmed. */
export class Counter {
  private readonly scanner = new Scanner();
  private readonly dictionary = new DictionaryWriter(this.scanner.lexicon);
  private readonly sketcher = new Sketcher(this.scanner.lexicon);
  // The (article, term) pairs of the chunk in hand, article by article.
  private pairs = 0;
  private pairTerms = new Uint32Array(0);
  private pairCounts = new Uint32Array(0);
  private pairEmphasis = new Uint32Array(0);
  /** For each of the lexicon's terms, its latest pair plus one. */
  private latestPairs = new Uint32Array(0);

  /** @param texts a title and a body for each article */
  count(texts: TextColumn): Counts {
    const { bytes, offsets } = texts;
    const size = (offsets.length - 1) / 2;
    const firstPairs = new Uint32Array(size + 1);
    const lengths = new Uint32Array(size);
    const sketches = new Uint16Array(size * SKETCH_SIZE);
    this.pairs = 0;
    this.latestPairs.fill(0);
    for (let row = 0; row < size; row++) {
      const titleWords = this.scanner.scan(bytes, offsets[2 * row], offsets[2 * row + 1]);
      lengths[row] = this.addWords(titleWords, firstPairs[row], true);
      const titleForms = this.scanner.forms.slice(0, titleWords);
      const bodyWords = this.scanner.scan(bytes, offsets[2 * row + 1], offsets[2 * row + 2]);
      lengths[row] += this.addWords(bodyWords, firstPairs[row], false);
      firstPairs[row + 1] = this.pairs;
      this.sketcher.sketch(
        { bytes: bytesAt(texts, 2 * row), forms: titleForms },
        { bytes: bytesAt(texts, 2 * row + 1), forms: this.scanner.forms.subarray(0, bodyWords) },
        sketches.subarray(row * SKETCH_SIZE, (row + 1) * SKETCH_SIZE),
      );
    }
    const dictionary = this.dictionary.take(this.pairTerms.subarray(0, this.pairs));
    return {
      ...this.invert(firstPairs, lengths, dictionary.termKinds.length),
      dictionary,
      sketches,
    };
  }

  /** Adds the scanner's words to the current article, and returns how many are not stop words. */
  private addWords(words: number, firstPair: number, inTitle: boolean): number {
    const { forms, lexicon } = this.scanner;
    const { formTerms, termKinds } = lexicon;
    const terms = (this.pairTerms = withRoom(this.pairTerms, this.pairs + words));
    const counts = (this.pairCounts = withRoom(this.pairCounts, this.pairs + words));
    const emphasis = (this.pairEmphasis = withRoom(this.pairEmphasis, this.pairs + words));
    const latestPairs = (this.latestPairs = withRoom(this.latestPairs, lexicon.terms.size));
    this.dictionary.addForms(forms, words);
    let pairs = this.pairs;
    let kept = 0;
    for (let word = 0; word < words; word++) {
      const term = formTerms[forms[word]];
      // Whether a term is new to the article cannot be predicted, so this does not branch on it.
      const latest = latestPairs[term] - 1;
      const isNew = Number(latest < firstPair);
      const pair = latest + isNew * (pairs - latest);
      terms[pairs] = term;
      counts[pairs] = 0;
      emphasis[pairs] = 0;
      pairs += isNew;
      latestPairs[term] = pair + 1;
      counts[pair]++;
      emphasis[pair] += inTitle ? TITLE_EMPHASIS * EMPHASIS_UNIT : bodyEmphasis(kept);
      kept += Number(termKinds[term] !== TermKind.stop);
    }
    this.pairs = pairs;
    return kept;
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
        emphasis[position] = packEmphasis(pairEmphasis[pair]);
        if (pairCounts[pair] >= LARGE_COUNT) large.push([position, pairCounts[pair]]);
      }
    }
    large.sort(([a], [b]) => a - b);
    const largeEntries = Uint32Array.from(large, ([position]) => position);
    const largeCounts = Uint32Array.from(large, ([, count]) => count);
    return { postings: { offsets, entries, largeEntries, largeCounts, lengths }, emphasis };
  }
}
