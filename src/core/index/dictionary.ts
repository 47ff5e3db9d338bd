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
  const { formHashes, formTerms, formCounts } = takeForms(lexicon.forms.records, forms);
  const numbers = new Int32Array(lexicon.terms.size).fill(-1);
  const terms = numberInOrder(formTerms, numbers);
  renumber(formTerms, numbers);
  renumber(pairTerms, numbers);
  const formTexts = pickTexts({ bytes: lexicon.formBytes, offsets: lexicon.formStarts }, forms);
  return {
    ...pickTerms(lexicon.terms.records, terms),
    formHashes,
    formTerms,
    formCounts,
    formTexts,
  };
}

function takeForms(
  records: Int32Array,
  forms: Uint32Array,
): Pick<Dictionary, "formHashes" | "formTerms" | "formCounts"> {
  const taken = {
    formHashes: new Int32Array(2 * forms.length),
    formTerms: new Uint32Array(forms.length),
    formCounts: new Uint32Array(forms.length),
  };
  const { formHashes, formTerms, formCounts } = taken;
  for (let i = 0; i < forms.length; i++) {
    const record = FORM.size * forms[i];
    formHashes[2 * i] = records[record];
    formHashes[2 * i + 1] = records[record + 1];
    formTerms[i] = records[record + FORM.term] >> 1;
    formCounts[i] = records[record + FORM.usesInChunk];
    records[record + FORM.usesInChunk] = 0;
    records[records[record + FORM.first] + FORM.pairsToLatest] = 0;
  }
  return taken;
}

function pickTerms(
  records: Int32Array,
  terms: Uint32Array,
): Pick<Dictionary, "termHashes" | "termKinds"> {
  const picked = {
    termHashes: new Int32Array(2 * terms.length),
    termKinds: new Uint8Array(terms.length),
  };
  const { termHashes, termKinds } = picked;
  for (let i = 0; i < terms.length; i++) {
    const record = TERM.size * terms[i];
    termHashes[2 * i] = records[record];
    termHashes[2 * i + 1] = records[record + 1];
    termKinds[i] = records[record + TERM.kind];
  }
  return picked;
}

/** The distinct terms in order. Each one's place among them replaces its −1 in `numbers`. */
function numberInOrder(terms: Uint32Array, numbers: Int32Array): Uint32Array {
  const distinct = new Uint32Array(terms.length);
  let count = 0;
  for (let i = 0; i < terms.length; i++) {
    if (numbers[terms[i]] < 0) distinct[(numbers[terms[i]] = count++)] = terms[i];
  }
  return distinct.subarray(0, count);
}

function renumber(terms: Uint32Array, numbers: Int32Array): void {
  for (let i = 0; i < terms.length; i++) terms[i] = numbers[terms[i]];
}
