import { withRoom } from "../math/arrays";
import { hashText } from "../math/hash";
import { HashTable } from "../math/hashTable";
import { termOf } from "./terms";

/**
 * Where each part of a form's record is. Counting waits mostly on memory, so all that it needs for
 * each word of a text lies side by side.
 */
export const FORM = { size: 6, term: 0, code: 1, uses: 2, first: 3, count: 4, extra: 5 } as const;

// A figure is any word with a digit, but not a year, which an outlet's copyright line adds.
const DIGIT = /\d/;
const YEAR = /^(?:19|20)\d\d$/;

/**
 * The printed forms that a scanner has met ("Ferries", "ferry") and their terms ("ferri"), so that
 * each form is normalised and stemmed once. Its numbers depend on what was read before: what leaves
 * a lexicon is hashes.
 */
export class Lexicon {
  readonly forms = new HashTable();
  readonly terms = new HashTable();
  readonly termTexts: string[] = [];
  /** Two lanes a form. */
  formHashes = new Int32Array(2048);
  /** Two lanes a term. */
  termHashes = new Int32Array(2048);
  /**
   * A form's `term`; its `code`, the term's hash with the lowest bit set for a figure; its `uses` in
   * a chunk; and where the record of the term's `first` form is. That one has room to tally the
   * term's `count` and `extra` emphasis in an article.
   */
  formRecords = new Int32Array(FORM.size * 1024);
  termKinds = new Uint8Array(1024);
  private firstForms = new Uint32Array(1024);
  /** Form f is the UTF-8 from formStarts[f] up to formStarts[f + 1]. */
  formBytes = new Uint8Array(1024);
  formStarts = new Uint32Array(1024);

  termOf(form: number): number {
    return this.formRecords[FORM.size * form + FORM.term];
  }

  /** Adds a form that `forms` does not hold, and returns its number. */
  addForm(low: number, high: number, printed: string, utf8: Uint8Array): number {
    const form = this.forms.add(low, high);
    if (form + 2 > this.formStarts.length) this.makeRoom(2 * this.formStarts.length);
    const start = this.formStarts[form];
    this.formStarts[form + 1] = start + utf8.length;
    this.formBytes = withRoom(this.formBytes, start + utf8.length);
    for (let i = 0; i < utf8.length; i++) this.formBytes[start + i] = utf8[i];
    this.formHashes[2 * form] = low;
    this.formHashes[2 * form + 1] = high;
    const term = this.addTermOf(printed, form);
    const hash = this.termHashes[2 * term + 1];
    const text = this.termTexts[term];
    const isFigure = DIGIT.test(text) && !YEAR.test(text);
    this.formRecords[FORM.size * form + FORM.term] = term;
    this.formRecords[FORM.size * form + FORM.first] = FORM.size * this.firstForms[term];
    this.formRecords[FORM.size * form + FORM.code] =
      ((hash ^ (hash >>> 16)) & ~1) | Number(isFigure);
    return form;
  }

  /** There are never more terms than forms. */
  private makeRoom(forms: number): void {
    this.formStarts = withRoom(this.formStarts, forms);
    this.formHashes = withRoom(this.formHashes, 2 * forms);
    this.formRecords = withRoom(this.formRecords, FORM.size * forms);
    this.termHashes = withRoom(this.termHashes, 2 * forms);
    this.termKinds = withRoom(this.termKinds, forms);
    this.firstForms = withRoom(this.firstForms, forms);
  }

  private addTermOf(printed: string, form: number): number {
    const { text, kind } = termOf(printed);
    const [low, high] = hashText(text);
    const term = this.terms.add(low, high);
    if (term < this.termTexts.length) return term;
    this.termTexts.push(text);
    this.termHashes[2 * term] = low;
    this.termHashes[2 * term + 1] = high;
    this.termKinds[term] = kind;
    this.firstForms[term] = form;
    return term;
  }
}
