import { type TextColumn, pickTexts } from "../corpus/textColumn";
import { FORM, type Lexicon, TERM } from "../text/lexicon";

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

/**
 * Copies out the part of a lexicon that one chunk used, and clears the chunk's tallies.
 * @param pairTerms renumbered in place, from the lexicon's numbers to the chunk's
 */
export function takeDictionary(
  lexicon: Lexicon,
  forms: Uint32Array,
  pairTerms: Uint32Array,
): Dictionary {
  const formRecords = lexicon.forms.records;
  const termRecords = lexicon.terms.records;
  const formHashes = new Int32Array(2 * forms.length);
  const formTerms = new Uint32Array(forms.length);
  const formCounts = new Uint32Array(forms.length);
  for (let i = 0; i < forms.length; i++) {
    const record = FORM.size * forms[i];
    formHashes[2 * i] = formRecords[record];
    formHashes[2 * i + 1] = formRecords[record + 1];
    formTerms[i] = formRecords[record + FORM.term];
    formCounts[i] = formRecords[record + FORM.uses];
    formRecords[record + FORM.uses] = 0;
  }
  const numbers = new Int32Array(lexicon.terms.size).fill(-1);
  const terms = new Uint32Array(forms.length);
  let termCount = 0;
  for (let i = 0; i < forms.length; i++) {
    if (numbers[formTerms[i]] < 0) terms[(numbers[formTerms[i]] = termCount++)] = formTerms[i];
  }
  renumber(formTerms, numbers);
  renumber(pairTerms, numbers);
  const termHashes = new Int32Array(2 * termCount);
  const termKinds = new Uint8Array(termCount);
  for (let i = 0; i < termCount; i++) {
    const record = TERM.size * terms[i];
    termHashes[2 * i] = termRecords[record];
    termHashes[2 * i + 1] = termRecords[record + 1];
    termKinds[i] = termRecords[record + TERM.kind];
    termRecords[record + TERM.pairsToLatest] = 0;
  }
  const formTexts = pickTexts({ bytes: lexicon.formBytes, offsets: lexicon.formStarts }, forms);
  return { termHashes, termKinds, formHashes, formTerms, formCounts, formTexts };
}

function renumber(terms: Uint32Array, numbers: Int32Array): void {
  for (let i = 0; i < terms.length; i++) terms[i] = numbers[terms[i]];
}
