import { LINE_BREAK, type Vocabulary, lineOffsets } from "../index/vocabulary";
import { groupOffsets } from "../math/arrays";
import { prefixOf, wildcardPattern } from "./phrases";
import { plainLowerCase } from "./plainText";

/** The terms with a form that fits, and those of them whose forms all do. */
export type Fit = { possible: number[]; certain: number[] };

/** Forms are grouped by a hash of their first two characters, and within that by one of the third. */
const GROUPS = 4096;
const BUCKETS_A_GROUP = 16;

const known = new WeakMap<Vocabulary, Spellings>();

/** A vocabulary's printed forms as a search spells them. Made when a query first needs them. */
export class Spellings {
  private readonly text: string;
  private readonly offsets: Uint32Array;
  private readonly terms: Uint32Array;
  /** Term t has firstOfTerm[t + 1] − firstOfTerm[t] forms. */
  private readonly firstOfTerm: Uint32Array;
  /** The forms in order of their buckets, and where each bucket starts. */
  private readonly byOpening: Uint32Array;
  private readonly buckets: Uint32Array;

  static of(vocabulary: Vocabulary): Spellings {
    const spellings = known.get(vocabulary) ?? new Spellings(vocabulary);
    known.set(vocabulary, spellings);
    return spellings;
  }

  private constructor({ forms, size }: Vocabulary) {
    const text = (this.text = plainLowerCase(forms.text));
    const offsets = (this.offsets = lineOffsets(text, forms.terms.length));
    this.terms = forms.terms;
    this.firstOfTerm = groupOffsets(forms.terms, size);
    const hashes = forms.terms.map((_, form) => bucketOf(text, offsets[form]));
    this.buckets = groupOffsets(hashes, GROUPS * BUCKETS_A_GROUP);
    const next = this.buckets.slice();
    this.byOpening = new Uint32Array(hashes.length);
    for (let form = 0; form < hashes.length; form++) this.byOpening[next[hashes[form]]++] = form;
  }

  /** The forms that `fitting` will look at. */
  formsFor(wildcard: string): Uint32Array {
    const prefix = prefixOf(wildcard);
    if (prefix.length < 2) return this.byOpening;
    const first = bucketOf(prefix, 0);
    const end = first + (prefix.length === 2 ? BUCKETS_A_GROUP : 1);
    return this.byOpening.subarray(this.buckets[first], this.buckets[end]);
  }

  /** For a whole word with wildcards. */
  fitting(wildcard: string): Fit {
    const { text, offsets } = this;
    const prefix = prefixOf(wildcard);
    const pattern = wildcardPattern(wildcard);
    const forms = this.formsFor(wildcard);
    const fitting: number[] = [];
    for (let i = 0; i < forms.length; i++) {
      const start = offsets[forms[i]];
      if (!text.startsWith(prefix, start)) continue;
      if (pattern.test(text.slice(start, offsets[forms[i] + 1] - 1))) fitting.push(forms[i]);
    }
    return this.fitOf(fitting, fitting);
  }

  /**
   * The terms that could hold one character of an unspaced run: those that agree with the run wherever
   * they overlap it. However a sentence with the run was split, it has one of them. Those that hold
   * the whole run are certain.
   */
  covering(run: string, place: number): Fit {
    const { text, offsets } = this;
    const agrees = (at: number, step: number): boolean => {
      for (let i = step; place + i >= 0 && place + i < run.length && at + i >= 0; i += step) {
        const code = text.charCodeAt(at + i);
        if (code !== run.charCodeAt(place + i)) return code === LINE_BREAK;
      }
      return true;
    };
    const agreeing: number[] = [];
    const holding: number[] = [];
    let form = 0;
    for (let at = text.indexOf(run[place]); at >= 0; at = text.indexOf(run[place], at + 1)) {
      if (!agrees(at, -1) || !agrees(at, 1)) continue;
      while (offsets[form + 1] <= at) form++;
      agreeing.push(form);
      if (text.startsWith(run, at - place) && holding.at(-1) !== form) holding.push(form);
    }
    return this.fitOf(agreeing, holding);
  }

  private fitOf(possible: number[], certain: number[]): Fit {
    const { terms, firstOfTerm } = this;
    const counts = new Map<number, number>();
    for (const form of certain) counts.set(terms[form], (counts.get(terms[form]) ?? 0) + 1);
    return {
      possible: [...new Set(possible.map((form) => terms[form]))],
      certain: [...counts.keys()].filter(
        (t) => counts.get(t) === firstOfTerm[t + 1] - firstOfTerm[t],
      ),
    };
  }
}

function bucketOf(text: string, at: number): number {
  const group = (text.charCodeAt(at) * 61 + text.charCodeAt(at + 1)) % GROUPS;
  return group * BUCKETS_A_GROUP + ((text.charCodeAt(at + 2) || 0) % BUCKETS_A_GROUP);
}
