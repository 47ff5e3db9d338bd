import type { CorpusIndex } from "../index/corpusIndex";
import { forEachArticleWith, weighCounts } from "../index/termCounts";
import { type Vocabulary, findTerm, printedForm } from "../index/vocabulary";
import { lastAtMost, sum } from "../math/arrays";
import { hasJapanese } from "../text/characters";
import { wordsOf } from "../text/words";
import { type Clause, japaneseRuns } from "./query";

/** What the index alone can tell about a clause, for every article. */
export type Candidates = {
  /** Above 0 for every article that may hold the clause: roughly how often it does. */
  counts: Float64Array;
  /** Whether the article surely holds it, so that its text need not be read. */
  isSure(article: number): boolean;
};

/** The rarest few characters of a Japanese phrase rule out nearly as much as all of them would. */
const CHARACTERS_LOOKED_UP = 3;

export function candidatesFor(index: CorpusIndex, clause: Clause): Candidates {
  const { vocabulary } = index;
  const termsNamed = (term: string): number[] => [findTerm(vocabulary, term)].filter((n) => n >= 0);
  if ("term" in clause)
    return { counts: countTerms(index, termsNamed(clause.term)), isSure: () => true };

  const { phrase } = clause;
  const frequency = (terms: number[]): number =>
    sum(terms.map((term) => vocabulary.documentFrequency[term]));
  const runs = japaneseRuns(phrase);
  const coverings = runs.flatMap((run) => termsCovering(vocabulary, run));
  coverings.sort((a, b) => frequency(a) - frequency(b));
  const spaced = wordsOf(phrase).filter(({ term }) => !hasJapanese(term));
  const needed = [
    ...spaced.map(({ term }) => termsNamed(term)),
    ...coverings.slice(0, CHARACTERS_LOOKED_UP),
  ];
  const counts = new Float64Array(index.size).fill(needed.length > 0 ? Infinity : 1);
  for (const terms of needed) {
    const found = countTerms(index, terms);
    for (let article = 0; article < counts.length; article++) {
      counts[article] = Math.min(counts[article], found[article]);
    }
  }
  if (runs[0] !== phrase) return { counts, isSure: () => false };
  const holding = coverings[0].filter((term) => printedForm(vocabulary, term).includes(phrase));
  const sure = countTerms(index, holding);
  return { counts, isSure: (article) => sure[article] > 0 };
}

/**
 * For each character of a run, the terms that could hold it there: those that agree with the run
 * wherever they overlap it. However a sentence with the run was split, it has one term of each list.
 */
function termsCovering(vocabulary: Vocabulary, run: string): number[][] {
  const { text, offsets } = vocabulary.printed;
  return run.split("").map((character, place) => {
    const terms = new Set<number>();
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
      const agrees = (step: number): boolean => {
        let i = step;
        while (run[place + i] !== undefined && text[at + i] === run[place + i]) i += step;
        return run[place + i] === undefined || (text[at + i] ?? "\n") === "\n";
      };
      if (agrees(-1) && agrees(1)) terms.add(lastAtMost(offsets, at));
    }
    return [...terms];
  });
}

function countTerms(index: CorpusIndex, terms: number[]): Float64Array {
  // Looking up one term costs about an eighth of a pass over every chunk's terms.
  if (terms.length > 8) {
    const weights = new Float64Array(index.vocabulary.size);
    for (const term of terms) weights[term] = 1;
    return weighCounts(index, weights);
  }
  const counts = new Float64Array(index.size);
  for (const term of terms) {
    forEachArticleWith(index, term, (article, count) => (counts[article] += count));
  }
  return counts;
}
