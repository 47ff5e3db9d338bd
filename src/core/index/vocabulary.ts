import { withRoom } from "../math/arrays";
import { hashText } from "../math/hash";
import { HashTable, type HashTableData } from "../math/hashTable";
import type { Counts } from "./counter";
import { type Lines, lineAt, linesOf } from "./dictionary";

/** A corpus's terms, numbered in the order of first use. */
export type Vocabulary = {
  size: number;
  numbers: HashTableData;
  /** Each term's TermKind. */
  kinds: Uint8Array;
  documentFrequency: Uint32Array;
  /** Each term's commonest printed form. */
  printed: Lines;
};

/** The number of a term, as `wordsOf` spells it, or −1. */
export function findTerm(vocabulary: Vocabulary, term: string): number {
  return new HashTable(vocabulary.numbers).find(...hashText(term));
}

export function printedForm(vocabulary: Vocabulary, term: number): string {
  return lineAt(vocabulary.printed, term);
}

/** Merges chunks' dictionaries. Where one chunk ends and the next starts makes no difference. */
export class VocabularyBuilder {
  private readonly terms = new HashTable();
  private readonly forms = new HashTable();
  private kinds = new Uint8Array(0);
  private documentFrequency = new Uint32Array(0);
  private formTerms = new Uint32Array(0);
  private formCounts = new Float64Array(0);
  private readonly formTexts: string[] = [];

  /** Returns the corpus's number for each of the chunk's terms. */
  add({ dictionary, postings }: Counts): Uint32Array {
    const { termHashes, termKinds, formHashes, formTerms, formCounts, formTexts } = dictionary;
    this.kinds = withRoom(this.kinds, this.terms.size + termKinds.length);
    this.documentFrequency = withRoom(this.documentFrequency, this.kinds.length);
    const numbers = new Uint32Array(termKinds.length);
    for (let i = 0; i < numbers.length; i++) {
      const term = (numbers[i] = this.terms.add(termHashes[2 * i], termHashes[2 * i + 1]));
      this.kinds[term] = termKinds[i];
      this.documentFrequency[term] += postings.offsets[i + 1] - postings.offsets[i];
    }
    this.formTerms = withRoom(this.formTerms, this.forms.size + formTerms.length);
    this.formCounts = withRoom(this.formCounts, this.formTerms.length);
    for (let i = 0; i < formTerms.length; i++) {
      const form = this.forms.add(formHashes[2 * i], formHashes[2 * i + 1]);
      if (form === this.formTexts.length) this.formTexts.push(lineAt(formTexts, i));
      this.formTerms[form] = numbers[formTerms[i]];
      this.formCounts[form] += formCounts[i];
    }
    return numbers;
  }

  finish(): Vocabulary {
    const { size, slots } = this.terms;
    const bestCounts = new Float64Array(size);
    const printed = Array.from({ length: size }, () => "");
    for (let form = 0; form < this.forms.size; form++) {
      const term = this.formTerms[form];
      if (this.formCounts[form] <= bestCounts[term]) continue;
      bestCounts[term] = this.formCounts[form];
      printed[term] = this.formTexts[form];
    }
    return {
      size,
      numbers: { size, slots },
      kinds: this.kinds.slice(0, size),
      documentFrequency: this.documentFrequency.slice(0, size),
      printed: linesOf(printed),
    };
  }
}
