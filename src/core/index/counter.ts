import { type TextColumn, bytesAt } from "../corpus/textColumn";
import { SKETCH_SIZE, type ScannedText, Sketcher } from "../copies/sketch";
import { FunctionWords } from "../text/functionWords";
import { headlineIn } from "../text/headline";
import { Scanner } from "../text/scanner";
import { fromUtf8, toUtf8 } from "../text/utf8";
import { type Dictionary, takeDictionary } from "./dictionary";
import { PhraseWriter, type Phrases } from "./phrases";
import { type Postings, invert } from "./postings";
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
  private readonly functionWords = new FunctionWords(this.scanner.lexicon);
  private readonly tally = new Tally(this.scanner.lexicon);
  private readonly sketcher = new Sketcher(this.scanner.lexicon);
  private readonly phrases = new PhraseWriter(this.scanner.lexicon);

  /** @param texts a title and a body for each article */
  count(texts: TextColumn): Counts {
    const { scanner, functionWords, tally } = this;
    const size = (texts.offsets.length - 1) / 2;
    const firstPairs = new Uint32Array(size + 1);
    const titlePairs = new Uint32Array(size);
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
      const headline = title.forms.subarray(0, this.wordsOfHeadline(title));
      const body = scanned(2 * row + 1);
      // With no body, the title is all that there is to go by.
      const stressed = body.forms.length > 0 ? headline : title.forms;
      const language =
        functionWords.languageOf(body.forms) ?? functionWords.languageOf(title.forms);
      functionWords.stop(title.forms, language);
      functionWords.stop(body.forms, language);
      lengths[row] = tally.add(title.forms, stressed, body.forms);
      titlePairs[row] = tally.titlePairs;
      firstPairs[row + 1] = tally.pairs;
      this.sketcher.sketch(
        title,
        body,
        sketches.subarray(row * SKETCH_SIZE, (row + 1) * SKETCH_SIZE),
      );
      this.phrases.add(stressed, body.forms);
    }
    const { forms, pairs } = tally.take();
    const dictionary = takeDictionary(scanner.lexicon, forms, pairs.terms);
    const inverted = invert(pairs, firstPairs, titlePairs, lengths, dictionary.termKinds.length);
    return { ...inverted, dictionary, sketches, phrases: this.phrases.take() };
  }

  private wordsOfHeadline({ bytes, forms }: ScannedText): number {
    const title = fromUtf8(bytes);
    const headline = headlineIn(title);
    return headline === title ? forms.length : this.scanner.scan(toUtf8(headline));
  }
}
