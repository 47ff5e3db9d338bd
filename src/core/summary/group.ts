import type { Article } from "../corpus/article";
import { byDay, dayOf } from "../corpus/days";
import { range } from "../math/arrays";
import { sentencesOf } from "../text/sentences";
import { TermKind } from "../text/terms";
import { type Span, wordsOf } from "../text/words";
import { datelineLength } from "./datelines";

/** All that a summary may know of an article: no labels. */
export type Report = Pick<Article, "title" | "body" | "date">;

/** A sentence as printed, at `start` to `end` of a report's body, or of its title. */
export type Quotation = Span & { report: number; inTitle: boolean; text: string };

export type Sentence = Quotation & {
  /** Its place among the sentences of the body, from 0. A headline shares 0 with the lead. */
  position: number;
  /** The number of each of its words in the group's `terms`. */
  words: number[];
  /** The same without stop words. */
  contentWords: number[];
};

export type GroupTerm = {
  text: string;
  kind: number;
  count: number;
  /** How often it has a capital letter inside a sentence of a body, as a name does. */
  capitalised: number;
};

/** Reports split into sentences, which are in date order, and then in the order printed. */
export type Group = { reports: readonly Report[]; sentences: Sentence[]; terms: GroupTerm[] };

/** @param headlines Whether to read every headline, or only those of reports without a body. */
export function readGroup(reports: readonly Report[], headlines: boolean): Group {
  const group: Group = { reports, sentences: [], terms: [] };
  const numbers = new Map<string, number>();
  const add = (report: number, inTitle: boolean, { start, end }: Span, position: number): void => {
    const text = reports[report][inTitle ? "title" : "body"].slice(start, end);
    const words: number[] = [];
    const contentWords: number[] = [];
    for (const word of wordsOf(text)) {
      let number = numbers.get(word.term);
      if (number === undefined) {
        numbers.set(word.term, (number = group.terms.length));
        group.terms.push({ text: word.term, kind: word.kind, count: 0, capitalised: 0 });
      }
      const term = group.terms[number];
      term.count++;
      if (!inTitle && words.length > 0 && isCapital(text[word.start])) term.capitalised++;
      words.push(number);
      if (word.kind !== TermKind.stop) contentWords.push(number);
    }
    if (words.length === 0) return;
    group.sentences.push({ report, inTitle, start, end, text, position, words, contentWords });
  };
  for (const report of inDateOrder(reports)) {
    const { title, body } = reports[report];
    const from = datelineLength(body);
    const spans = sentencesOf(body.slice(from));
    if (headlines || spans.length === 0) {
      const start = title.length - title.trimStart().length;
      add(report, true, { start, end: title.trimEnd().length }, 0);
    }
    for (const [position, { start, end }] of spans.entries()) {
      add(report, false, { start: from + start, end: from + end }, position);
    }
  }
  return group;
}

function inDateOrder(reports: readonly Report[]): number[] {
  return range(reports.length).sort(byDay(Int32Array.from(reports, ({ date }) => dayOf(date))));
}

function isCapital(character: string): boolean {
  return character >= "A" && character <= "Z";
}

/** Sentences as running text. A headline has no full stop, so a line break follows it. */
export function joinSentences(sentences: readonly Quotation[]): string {
  return sentences
    .map(({ text, inTitle }) => text + (inTitle ? "\n" : /[。！？」]$/.test(text) ? "" : " "))
    .join("")
    .trimEnd();
}
