import { withRoom } from "../math/arrays";
import { hashText } from "../math/hash";
import { HashTable } from "../math/hashTable";
import { termOf } from "./terms";

/**
 * The printed forms that a scanner has met ("Ferries", "ferry") and their terms ("ferri"), so that
 * each form is normalised and stemmed once. Its numbers depend on what was read before: what leaves
 * a lexicon is hashes.
 */
export class Lexicon {
  readonly forms = new HashTable();
  readonly terms = new HashTable();
  readonly formTexts: string[] = [];
  readonly termTexts: string[] = [];
  /** Two lanes a form. */
  formHashes = new Int32Array(2048);
  /** Two lanes a term. */
  termHashes = new Int32Array(2048);
  formTerms = new Uint32Array(1024);
  termKinds = new Uint8Array(1024);

  /** Adds a form that `forms` does not hold, and returns its number. */
  addForm(low: number, high: number, printed: string): number {
    const form = this.forms.add(low, high);
    this.formTexts.push(printed);
    this.formHashes = withRoom(this.formHashes, 2 * form + 2);
    this.formHashes[2 * form] = low;
    this.formHashes[2 * form + 1] = high;
    this.formTerms = withRoom(this.formTerms, form + 1);
    this.formTerms[form] = this.addTermOf(printed);
    return form;
  }

  private addTermOf(printed: string): number {
    const { text, kind } = termOf(printed);
    const [low, high] = hashText(text);
    const term = this.terms.add(low, high);
    if (term < this.termTexts.length) return term;
    this.termTexts.push(text);
    this.termHashes = withRoom(this.termHashes, 2 * term + 2);
    this.termHashes[2 * term] = low;
    this.termHashes[2 * term + 1] = high;
    this.termKinds = withRoom(this.termKinds, term + 1);
    this.termKinds[term] = kind;
    return term;
  }
}
