import { withRoom } from "../math/arrays";
import { hashText } from "../math/hash";
import { HashTable } from "../math/hashTable";
import { type Term, TermKind } from "./terms";
import { fromUtf8 } from "./utf8";

/**
 * Where each part of a form's record is. Counting waits mostly on memory, so all that it needs for
 * each word of a text lies beside the hash that found the word.
 */
export const FORM = {
  size: 8,
  /** Twice its term's number, plus 1 unless that is a stop word. */
  term: 2,
  /** The term's hash, with the lowest bit set for a figure. */
  code: 3,
  /** Where the record of its term's first form is: for most rare words, its own. */
  first: 4,
  /** The rest is for `Tally`. */
  usesInChunk: 5,
  usesInArticle: 6,
  pairsToLatest: 7,
} as const;

/** Where each part of a term's record is. */
export const TERM = { size: 4, kind: 2, first: 3 } as const;

// A figure is any word with a digit, but not a year, which an outlet's copyright line adds.
const DIGIT = /\d/;
const YEAR = /^(?:19|20)\d\d$/;

/**
 * The printed forms that a scanner has met ("Ferries", "ferry") and their terms ("ferri"), so that
 * each form is normalised and stemmed once. Its numbers depend on what was read before: what leaves
 * a lexicon is hashes.
 */
export class Lexicon {
  readonly forms = HashTable.withRecords(FORM.size);
  readonly terms = HashTable.withRecords(TERM.size);
  /** Form f is the UTF-8 from formStarts[f] up to formStarts[f + 1]. */
  formBytes = new Uint8Array(1024);
  formStarts = new Uint32Array(1024);

  termOf(form: number): number {
    return this.forms.records[FORM.size * form + FORM.term] >> 1;
  }

  isKept(form: number): boolean {
    return (this.forms.records[FORM.size * form + FORM.term] & 1) === 1;
  }

  printed(form: number): string {
    return fromUtf8(this.formBytes.subarray(this.formStarts[form], this.formStarts[form + 1]));
  }

  /** Adds a form that `forms` does not hold, and returns its number. */
  addForm(low: number, high: number, { text, kind }: Term, utf8: Uint8Array): number {
    const form = this.forms.add(low, high);
    if (form + 2 > this.formStarts.length) this.formStarts = withRoom(this.formStarts, form + 2);
    const start = this.formStarts[form];
    const end = (this.formStarts[form + 1] = start + utf8.length);
    if (end > this.formBytes.length) this.formBytes = withRoom(this.formBytes, end);
    for (let i = 0; i < utf8.length; i++) this.formBytes[start + i] = utf8[i];

    const hash = hashText(text);
    const known = this.terms.size;
    const term = this.terms.add(hash[0], hash[1]);
    const record = FORM.size * form;
    const termRecords = this.terms.records;
    if (term === known) {
      termRecords[TERM.size * term + TERM.kind] = kind;
      termRecords[TERM.size * term + TERM.first] = record;
    }
    const isFigure = DIGIT.test(text) && !YEAR.test(text);
    const { records } = this.forms;
    records[record + FORM.term] = (term << 1) | Number(kind !== TermKind.stop);
    records[record + FORM.code] = ((hash[1] ^ (hash[1] >>> 16)) & ~1) | Number(isFigure);
    records[record + FORM.first] = termRecords[TERM.size * term + TERM.first];
    return form;
  }
}
