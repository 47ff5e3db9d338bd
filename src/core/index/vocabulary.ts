import type { TextColumn } from "../corpus/textColumn";
import { withRoom } from "../math/arrays";
import { hashText } from "../math/hash";
import { HashTable, type HashTableData } from "../math/hashTable";
import { fromUtf8 } from "../text/utf8";
import type { Counts } from "./counter";

/** A corpus's terms, numbered in the order of first use. */
export type Vocabulary = {
  size: number;
  numbers: HashTableData;
  /** Each term's TermKind. */
  kinds: Uint8Array;
  documentFrequency: Uint32Array;
  /** Every printed form, a line each, and its term. Line f starts at offsets[f]. */
  forms: { text: string; offsets: Uint32Array; terms: Uint32Array };
  commonestForms: Uint32Array;
};

/** The number of a term, as `wordsOf` spells it, or −1. */
export function findTerm(vocabulary: Vocabulary, term: string): number {
  return new HashTable(vocabulary.numbers).find(...hashText(term));
}

export function printedForm(vocabulary: Vocabulary, term: number): string {
  return formAt(vocabulary, vocabulary.commonestForms[term]);
}

/** It passes over all the corpus's forms. */
export function printedForms(vocabulary: Vocabulary, term: number): string[] {
  const { terms } = vocabulary.forms;
  const printed: string[] = [];
  for (let form = terms.indexOf(term); form >= 0; form = terms.indexOf(term, form + 1)) {
    printed.push(formAt(vocabulary, form));
  }
  return printed;
}

function formAt({ forms: { text, offsets } }: Vocabulary, form: number): string {
  return text.slice(offsets[form], offsets[form + 1] - 1);
}

/** Where each of a text's first `count` lines starts, and where the last of them ends. */
export function lineOffsets(text: string, count: number): Uint32Array {
  const offsets = new Uint32Array(count + 1);
  for (let line = 0; line < count; line++)
    offsets[line + 1] = text.indexOf("\n", offsets[line]) + 1;
  return offsets;
}

export const LINE_BREAK = 10;

/** Merges chunks' dictionaries. Where one chunk ends and the next starts makes no difference. */
export class VocabularyBuilder {
  private readonly terms = new HashTable();
  private readonly forms = new HashTable();
  private kinds = new Uint8Array(0);
  private documentFrequency = new Uint32Array(0);
  private formTerms = new Uint32Array(0);
  private formCounts = new Float64Array(0);
  /** Each form and a line break. */
  private readonly formLines: TextColumn = {
    bytes: new Uint8Array(0),
    offsets: new Uint32Array(1),
  };

  /** Returns the corpus's number for each of the chunk's terms. */
  add({ dictionary, postings }: Counts): Uint32Array {
    const { termHashes, termKinds, formHashes, formTerms, formCounts, formTexts } = dictionary;
    const numbers = this.terms.addAll(termHashes);
    const kinds = (this.kinds = withRoom(this.kinds, this.terms.size));
    const frequency = (this.documentFrequency = withRoom(this.documentFrequency, kinds.length));
    for (let i = 0; i < numbers.length; i++) {
      kinds[numbers[i]] = termKinds[i];
      frequency[numbers[i]] += postings.offsets[i + 1] - postings.offsets[i];
    }
    const known = this.forms.size;
    const forms = this.forms.addAll(formHashes);
    this.formTerms = withRoom(this.formTerms, this.forms.size);
    const counts = (this.formCounts = withRoom(this.formCounts, this.formTerms.length));
    for (let i = 0; i < forms.length; i++) counts[forms[i]] += formCounts[i];
    const lines = this.formLines;
    const room = lines.offsets[known] + formTexts.bytes.length + forms.length;
    lines.bytes = withRoom(lines.bytes, room);
    lines.offsets = withRoom(lines.offsets, this.formTerms.length + 1);
    for (let i = 0; i < forms.length; i++) {
      const form = forms[i];
      if (form < known) continue;
      this.formTerms[form] = numbers[formTerms[i]];
      let to = lines.offsets[form];
      for (let from = formTexts.offsets[i]; from < formTexts.offsets[i + 1]; from++) {
        lines.bytes[to++] = formTexts.bytes[from];
      }
      lines.bytes[to] = LINE_BREAK;
      lines.offsets[form + 1] = to + 1;
    }
    return numbers;
  }

  finish(): Vocabulary {
    const { size } = this.terms;
    const bestCounts = new Float64Array(size);
    const bestForms = new Uint32Array(size);
    for (let form = 0; form < this.forms.size; form++) {
      const term = this.formTerms[form];
      if (this.formCounts[form] <= bestCounts[term]) continue;
      bestCounts[term] = this.formCounts[form];
      bestForms[term] = form;
    }
    const count = this.forms.size;
    const text = fromUtf8(this.formLines.bytes.subarray(0, this.formLines.offsets[count]));
    return {
      size,
      numbers: this.terms.data,
      kinds: this.kinds.slice(0, size),
      documentFrequency: this.documentFrequency.slice(0, size),
      forms: { text, offsets: lineOffsets(text, count), terms: this.formTerms.slice(0, count) },
      commonestForms: bestForms,
    };
  }
}
