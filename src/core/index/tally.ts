import { withRoom } from "../math/arrays";
import { FORM, type Lexicon } from "../text/lexicon";
import { BODY_EXTRA, EMPHASIS_UNIT, TITLE_EXTRA, packEmphasis } from "./emphasis";
import type { Pairs } from "./postings";

// Whether a word is new to an article or a chunk cannot be predicted. So these loops always write
// to the next free place of a list, and move on by 0 or 1 rather than branch.

/** Tallies articles' words into (article, term) pairs, in the records of a lexicon. */
export class Tally {
  /** The pairs of the chunk in hand, article by article. Terms have the lexicon's numbers. */
  pairs = 0;
  /** How many of the latest article's pairs are its title's. They come first. */
  titlePairs = 0;
  private terms = new Uint32Array(0);
  private counts = new Int32Array(0);
  private emphasis = new Uint8Array(0);
  /** The forms that the chunk uses, in the order of first use. */
  private used = 0;
  private usedForms = new Uint32Array(0);
  /** The same for the article in hand, and the extra emphasis of each of its pairs. */
  private distinct = new Uint32Array(0);
  private extras = new Int32Array(0);
  private readonly lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  /**
   * Adds an article's pairs, and returns how many of its words are not stop words.
   * @param stressed those of the title's words that count for more
   */
  add(title: Uint32Array, stressed: Uint32Array, body: Uint32Array): number {
    this.makeRoom(title.length + body.length + 1);
    const first = this.pairs;
    const length = this.mergeIntoTerms(this.countForms(body, this.countForms(title, 0)));
    this.extras.fill(0, 0, this.pairs - first);
    this.titlePairs = 0;
    for (const form of title)
      this.titlePairs = Math.max(this.titlePairs, this.pairOf(form) + 1 - first);
    this.emphasise(stressed, first, TITLE_EXTRA);
    this.emphasise(body, first, BODY_EXTRA);
    this.packEmphasis(first);
    return length;
  }

  /** Ends the chunk. Its pairs, and the forms that it used, are valid until the next `add`. */
  take(): { pairs: Pairs; forms: Uint32Array } {
    const pairs = {
      terms: this.terms.subarray(0, this.pairs),
      counts: this.counts,
      emphasis: this.emphasis,
    };
    const forms = this.usedForms.subarray(0, this.used);
    this.pairs = this.used = 0;
    return { pairs, forms };
  }

  private makeRoom(words: number): void {
    this.distinct = withRoom(this.distinct, words);
    this.extras = withRoom(this.extras, words);
    this.usedForms = withRoom(this.usedForms, this.used + words);
    this.terms = withRoom(this.terms, this.pairs + words);
    this.counts = withRoom(this.counts, this.pairs + words);
    this.emphasis = withRoom(this.emphasis, this.pairs + words);
  }

  private countForms(forms: Uint32Array, found: number): number {
    const { records } = this.lexicon.forms;
    const { distinct } = this;
    for (let word = 0; word < forms.length; word++) {
      const form = forms[word];
      const count = records[Math.imul(form, FORM.size) + FORM.usesInArticle]++;
      distinct[found] = form;
      found = (found + ((count - 1) >>> 31)) | 0;
    }
    return found;
  }

  /** Returns how many uses of those forms are not of stop words. */
  private mergeIntoTerms(forms: number): number {
    const { records } = this.lexicon.forms;
    const { distinct, usedForms, terms, counts } = this;
    const first = this.pairs;
    let { pairs, used } = this;
    let length = 0;
    counts.fill(0, first, first + forms);
    for (let i = 0; i < forms; i++) {
      const record = Math.imul(distinct[i], FORM.size);
      const count = records[record + FORM.usesInArticle];
      const uses = records[record + FORM.usesInChunk];
      records[record + FORM.usesInArticle] = 0;
      records[record + FORM.usesInChunk] = uses + count;
      usedForms[used] = distinct[i];
      used = (used + ((uses - 1) >>> 31)) | 0;

      const shared = records[record + FORM.first] + FORM.pairsToLatest;
      const latest = records[shared] - 1;
      // All ones unless another form of the term has opened a pair in this article.
      const isNew = (latest - first) >> 31;
      const pair = (latest & ~isNew) | (pairs & isNew);
      pairs = (pairs - isNew) | 0;
      records[shared] = pair + 1;
      const term = records[record + FORM.term];
      terms[pair] = term >> 1;
      counts[pair] += count;
      length += count & -(term & 1);
    }
    this.pairs = pairs;
    this.used = used;
    return length;
  }

  /** @param extraAt what a word counts for beyond 1, by how many kept words precede it */
  private emphasise(forms: Uint32Array, firstPair: number, extraAt: Uint8Array): void {
    const { records } = this.lexicon.forms;
    const { extras } = this;
    for (let word = 0, kept = 0; word < forms.length; word++) {
      const extra = extraAt[Math.min(kept, extraAt.length - 1)];
      if (extra === 0) break;
      extras[this.pairOf(forms[word]) - firstPair] += extra;
      kept += records[FORM.size * forms[word] + FORM.term] & 1;
    }
  }

  /** Of a form of the latest article. */
  private pairOf(form: number): number {
    const { records } = this.lexicon.forms;
    return records[records[FORM.size * form + FORM.first] + FORM.pairsToLatest] - 1;
  }

  private packEmphasis(firstPair: number): void {
    const { pairs, counts, extras, emphasis } = this;
    for (let pair = firstPair; pair < pairs; pair++) {
      emphasis[pair] = packEmphasis(counts[pair] * EMPHASIS_UNIT + extras[pair - firstPair]);
    }
  }
}
