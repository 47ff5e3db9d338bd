import { type TextColumn, pickTexts } from "../corpus/textColumn";
import { withRoom } from "../math/arrays";
import { FORM, type Lexicon } from "../text/lexicon";

/** The terms and printed forms of one chunk, each numbered in the order of first use. */
export type Dictionary = {
  /** Two lanes a term. */
  termHashes: Int32Array;
  termKinds: Uint8Array;
  /** Two lanes a form. */
  formHashes: Int32Array;
  formTerms: Uint32Array;
  formCounts: Uint32Array;
  formTexts: TextColumn;
};

/** Gathers the part of a lexicon that one chunk uses. */
export class DictionaryWriter {
  private readonly lexicon: Lexicon;
  private usedForms = new Uint32Array(0);
  private used = 0;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  addForms(forms: Uint32Array): void {
    const { formRecords } = this.lexicon;
    const usedForms = (this.usedForms = withRoom(this.usedForms, this.lexicon.forms.size + 1));
    let { used } = this;
    for (let i = 0; i < forms.length; i++) {
      const count = formRecords[FORM.size * forms[i] + FORM.uses]++;
      usedForms[used] = forms[i];
      // Moves on only for a form's first use, without a branch.
      used = (used + ((count - 1) >>> 31)) | 0;
    }
    this.used = used;
  }

  /** Ends the chunk, and renumbers `terms` in place from the lexicon's numbers to the chunk's. */
  take(terms: Uint32Array): Dictionary {
    const { lexicon } = this;
    const forms = this.usedForms.subarray(0, this.used);
    const allTerms = new Uint32Array(forms.length);
    let termCount = 0;
    const numbers = new Int32Array(lexicon.terms.size).fill(-1);
    const formTerms = new Uint32Array(forms.length);
    const formCounts = new Uint32Array(forms.length);
    for (let i = 0; i < forms.length; i++) {
      const term = lexicon.termOf(forms[i]);
      if (numbers[term] < 0) allTerms[(numbers[term] = termCount++)] = term;
      formTerms[i] = numbers[term];
      formCounts[i] = lexicon.formRecords[FORM.size * forms[i] + FORM.uses];
      lexicon.formRecords[FORM.size * forms[i] + FORM.uses] = 0;
    }
    this.used = 0;
    renumber(terms, numbers);
    const usedTerms = allTerms.subarray(0, termCount);
    const termKinds = new Uint8Array(termCount);
    for (let i = 0; i < termCount; i++) termKinds[i] = lexicon.termKinds[usedTerms[i]];
    return {
      termHashes: pickHashes(lexicon.termHashes, usedTerms),
      termKinds,
      formHashes: pickHashes(lexicon.formHashes, forms),
      formTerms,
      formCounts,
      formTexts: pickTexts({ bytes: lexicon.formBytes, offsets: lexicon.formStarts }, forms),
    };
  }
}

function renumber(terms: Uint32Array, numbers: Int32Array): void {
  for (let i = 0; i < terms.length; i++) terms[i] = numbers[terms[i]];
}

function pickHashes(hashes: Int32Array, picks: Uint32Array): Int32Array {
  const picked = new Int32Array(2 * picks.length);
  for (let i = 0; i < picks.length; i++) {
    picked[2 * i] = hashes[2 * picks[i]];
    picked[2 * i + 1] = hashes[2 * picks[i] + 1];
  }
  return picked;
}
