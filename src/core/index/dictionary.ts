import { withRoom } from "../math/arrays";
import type { Lexicon } from "../text/lexicon";

/** The terms and printed forms of one chunk, each numbered in the order of first use. */
export type Dictionary = {
  /** Two lanes a term. */
  termHashes: Int32Array;
  termKinds: Uint8Array;
  /** Two lanes a form. */
  formHashes: Int32Array;
  formTerms: Uint32Array;
  formCounts: Uint32Array;
  formTexts: Lines;
};

/** Many short texts in one string, each followed by a line break. Line i starts at offsets[i]. */
export type Lines = { text: string; offsets: Uint32Array };

export function linesOf(texts: string[]): Lines {
  const offsets = new Uint32Array(texts.length + 1);
  for (let i = 0; i < texts.length; i++) offsets[i + 1] = offsets[i] + texts[i].length + 1;
  return { text: `${texts.join("\n")}\n`, offsets };
}

export function lineAt({ text, offsets }: Lines, i: number): string {
  return text.slice(offsets[i], offsets[i + 1] - 1);
}

/** Gathers the part of a lexicon that one chunk uses. */
export class DictionaryWriter {
  private readonly lexicon: Lexicon;
  private usedForms: number[] = [];
  private formCounts = new Uint32Array(0);

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  addForms(forms: Uint32Array): void {
    const counts = (this.formCounts = withRoom(this.formCounts, this.lexicon.forms.size));
    for (let i = 0; i < forms.length; i++) {
      if (counts[forms[i]]++ === 0) this.usedForms.push(forms[i]);
    }
  }

  /** Ends the chunk, and renumbers `terms` in place from the lexicon's numbers to the chunk's. */
  take(terms: Uint32Array): Dictionary {
    const { lexicon } = this;
    const forms = this.usedForms.splice(0);
    const usedTerms: number[] = [];
    const numbers = new Int32Array(lexicon.terms.size).fill(-1);
    const formTerms = new Uint32Array(forms.length);
    const formCounts = new Uint32Array(forms.length);
    for (let i = 0; i < forms.length; i++) {
      const term = lexicon.formTerms[forms[i]];
      if (numbers[term] < 0) numbers[term] = usedTerms.push(term) - 1;
      formTerms[i] = numbers[term];
      formCounts[i] = this.formCounts[forms[i]];
    }
    this.formCounts.fill(0);
    for (let i = 0; i < terms.length; i++) terms[i] = numbers[terms[i]];
    return {
      termHashes: pickHashes(lexicon.termHashes, usedTerms),
      termKinds: new Uint8Array(usedTerms.map((term) => lexicon.termKinds[term])),
      formHashes: pickHashes(lexicon.formHashes, forms),
      formTerms,
      formCounts,
      formTexts: linesOf(forms.map((form) => lexicon.formTexts[form])),
    };
  }
}

function pickHashes(hashes: Int32Array, picks: number[]): Int32Array {
  const picked = new Int32Array(2 * picks.length);
  for (let i = 0; i < picks.length; i++) {
    picked[2 * i] = hashes[2 * picks[i]];
    picked[2 * i + 1] = hashes[2 * picks[i] + 1];
  }
  return picked;
}
