import { withRoom } from "../math/arrays";
import { FORM, type Lexicon, TERM } from "../text/lexicon";
import { EMPHASIS_UNIT, TITLE_EMPHASIS, bodyEmphasis, packEmphasis } from "./emphasis";
import type { Pairs } from "./postings";

// Whether a word is new to an article or a chunk cannot be predicted. So these loops always write
// to the next free place of a list, and move on by 0 or 1 rather than branch.

/** Tallies articles' words into (article, term) pairs, in the records of a lexicon. */
export class Tally {
  /** The pairs of the chunk in hand, article by article. Terms have the lexicon's numbers. */
  pairs = 0;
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

  /** Adds an article's pairs, and returns how many of its words are not stop words. */
  add(title: Uint32Array, body: Uint32Array): number {
    this.makeRoom(title.length + body.length + 1);
    const distinct = this.countForms(body, this.countForms(title, 0));
    this.emphasise(title, body);
    return this.mergeIntoTerms(distinct);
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
      const count = records[Math.imul(form, FORM.size) + FORM.count]++;
      distinct[found] = form;
      found = (found + ((count - 1) >>> 31)) | 0;
    }
    return found;
  }

  private emphasise(title: Uint32Array, body: Uint32Array): void {
    const { records } = this.lexicon.forms;
    for (let word = 0; word < title.length; word++) {
      records[FORM.size * title[word] + FORM.extra] += (TITLE_EMPHASIS - 1) * EMPHASIS_UNIT;
    }
    for (let word = 0, kept = 0; word < body.length; word++) {
      const extra = bodyEmphasis(kept) - EMPHASIS_UNIT;
      if (extra === 0) break;
      const record = FORM.size * body[word];
      records[record + FORM.extra] += extra;
      kept += records[record + FORM.isKept];
    }
  }

  private mergeIntoTerms(forms: number): number {
    const { records } = this.lexicon.forms;
    const termRecords = this.lexicon.terms.records;
    const { distinct, usedForms, terms, counts, extras, emphasis } = this;
    const first = this.pairs;
    let { pairs, used } = this;
    let length = 0;
    counts.fill(0, first, first + forms);
    extras.fill(0, 0, forms);
    for (let i = 0; i < forms; i++) {
      const record = Math.imul(distinct[i], FORM.size);
      const count = records[record + FORM.count];
      const uses = records[record + FORM.uses];
      usedForms[used] = distinct[i];
      used = (used + ((uses - 1) >>> 31)) | 0;
      const term = records[record + FORM.term];
      const at = Math.imul(term, TERM.size) + TERM.pairsToLatest;
      const latest = termRecords[at] - 1;
      // All ones unless another form of the term has opened a pair in this article.
      const isNew = (latest - first) >> 31;
      const pair = (latest & ~isNew) | (pairs & isNew);
      pairs = (pairs - isNew) | 0;
      termRecords[at] = pair + 1;
      terms[pair] = term;
      counts[pair] += count;
      extras[pair - first] += records[record + FORM.extra];
      length += Math.imul(count, records[record + FORM.isKept]);
      records[record + FORM.uses] = uses + count;
      records[record + FORM.count] = 0;
      records[record + FORM.extra] = 0;
    }
    for (let pair = first; pair < pairs; pair++) {
      emphasis[pair] = packEmphasis(counts[pair] * EMPHASIS_UNIT + extras[pair - first]);
    }
    this.pairs = pairs;
    this.used = used;
    return length;
  }
}
