import type { CorpusIndex } from "../index/corpusIndex";
import { rowOf } from "../math/sparse";
import { hasJapanese } from "../text/characters";
import { headlineIn } from "../text/headline";
import { withoutTags } from "./boilerplate";
import { Usage } from "./usage";
import { firstReports } from "./wholeWords";
import { type ListedCorpus, NO_WORD_LISTS } from "./wordLists";

const HEADLINES_READ = 24;
const TERMS_WEIGHED = 16;
/** A name is done when it has two parts and this many terms. */
const NAME_TERMS = 4;
const NEARLY_ALWAYS = 0.75;
const JOINERS = ["", "・", " "];
const LONGEST_JOINED = 20;

/**
 * Names a set of articles by its heaviest words, whole and as its headlines print them. Words that
 * they print side by side stay together: "Air India · crash", not "India · crash · Air".
 * @param articles most typical first
 * @param terms heaviest first
 */
export function nameOf(
  corpus: ListedCorpus,
  articles: readonly number[],
  terms: readonly number[] = keyTermsOf(corpus.index, articles),
): string {
  const { archive, index, wordLists = NO_WORD_LISTS } = corpus;
  const headlines = firstReports(corpus, articles, HEADLINES_READ).map(
    (article) => archive.headline(article).title,
  );
  const plain = headlines.map(headlineIn).map(withoutTags);
  const usage = new Usage(index.vocabulary, plain, terms, wordLists);
  // A word of one headline in many names that article, and not the set.
  const rankOf = (term: number): number =>
    (terms.indexOf(term) + 2) / Math.min(usage.count(term), headlines.length / 3);
  const welcome = new Set(terms);
  const said = new Set<number>();
  let parts: string[] = [];
  const printed = terms.filter((term) => usage.count(term) > 0);
  for (const term of printed.sort((a, b) => rankOf(a) - rankOf(b))) {
    const part = usage.wordingOf(term, welcome, said);
    if (!part || parts.some((text) => echoes(text, part.text))) continue;
    parts = withPart(parts, part.text, plain.join("\n"));
    for (const word of part.terms) said.add(word);
    if (said.size >= NAME_TERMS && parts.length > 1) break;
  }
  return parts.join(" · ") || (headlines.at(0) ?? "");
}

/** A new part takes in an earlier one that it holds, or with which it is nearly always printed. */
function withPart(parts: string[], text: string, headlines: string): string[] {
  const countOf = (words: string): number => headlines.split(words).length - 1;
  for (const [i, part] of parts.entries()) {
    if (hasJapanese(part) && text.includes(part)) return parts.with(i, text);
    const needed = Math.max(2, NEARLY_ALWAYS * Math.min(countOf(part), countOf(text)));
    const joined = JOINERS.flatMap((joiner) => [part + joiner + text, text + joiner + part]).find(
      (both) => both.length <= LONGEST_JOINED && countOf(both) >= needed,
    );
    if (joined) return parts.with(i, joined);
  }
  return [...parts, text];
}

/** "Israeli" adds nothing to "Israel ceasefire", nor 首長竜 to 首長竜化石, nor 秋の草競馬 to 草競馬. */
function echoes(part: string, text: string): boolean {
  return (
    part.includes(text) ||
    (hasJapanese(part) && text.endsWith(part)) ||
    part
      .split(" ")
      .some((word) => text.startsWith(word) && text.length <= word.length + 3 && !hasJapanese(word))
  );
}

/** The terms that weigh most in the articles' key words together. */
function keyTermsOf({ keyVectors }: CorpusIndex, articles: readonly number[]): number[] {
  const weights = new Map<number, number>();
  for (const article of articles) {
    const { columns, values } = rowOf(keyVectors.words, article);
    for (const [i, term] of columns.entries())
      weights.set(term, (weights.get(term) ?? 0) + values[i]);
  }
  return [...weights]
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, TERMS_WEIGHED)
    .map(([term]) => term);
}
