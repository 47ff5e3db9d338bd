// Factiva's saved pages, in both of their layouts.
import { dayFrom, hasDate, parseDate } from "../dates";
import type { Draft, Found, TextInput } from "../format";
import { oneLine } from "../lines";
import { type Element, childrenOf, elementsOf, findAll, hasClass, shownText } from "../markup";

const WORD_COUNT = /^\d[\d,.' ]*\p{L}+$/u;
const TIME = /^\d\d?:\d\d/;
const CODES = {
  BY: "byline",
  SE: "section",
  ED: "edition",
  PG: "page",
  LA: "language",
  NS: "subjects",
  RE: "regions",
  CO: "companies",
  IN: "industries",
};

const isArticle = (element: Element): boolean =>
  hasClass(element, "article") && hasClass(element, /^[a-z]+Article$/);

export async function* read({ text }: TextInput): AsyncGenerator<Found[]> {
  for await (const articles of elementsOf(text, isArticle)) {
    yield articles
      .flatMap(innermost)
      .map((article) => draftOfCodes(article) ?? draftOfLines(article));
  }
}

function innermost(article: Element): Element[] {
  const inner = findAll(article, isArticle);
  return inner.length > 0 ? inner.flatMap(innermost) : [article];
}

/** A table with a row for each field, under a code. Null if the page is not laid out so. */
function draftOfCodes(article: Element): Draft | null {
  const fields = new Map<string, string>();
  for (const row of findAll(article, "tr")) {
    const [code, value] = childrenOf(row);
    if (value && hasClass(code, "index")) fields.set(shownText(code), shownText(value));
  }
  if (!fields.has("HD") && !fields.has("PD")) return null;
  const field = (code: string): string => oneLine(fields.get(code) ?? "");
  const id = idIn(field("AN"));
  const details = Object.entries(CODES).filter(([code]) => fields.has(code));
  return {
    id,
    title: field("HD"),
    body: [fields.get("LP"), fields.get("TD")].filter(Boolean).join("\n"),
    date: dateOf(`${field("PD")} ${field("ET")}`, id),
    source: field("SN"),
    extra: Object.fromEntries(details.map(([code, name]) => [name, field(code)])),
  };
}

/** Lines without labels: the word count, then the date, perhaps a time, and the source. */
function draftOfLines(article: Element): Draft {
  const lines = shownText(article).split("\n");
  const countAt = lines.findIndex(
    (line, at) => WORD_COUNT.test(line) && hasDate(lines[at + 1] ?? ""),
  );
  const [date = "", ...below] = countAt < 0 ? [] : lines.slice(countAt + 1, countAt + 4);
  const time = TIME.test(below[0] ?? "") ? below.shift() : "";
  const ofClass = (name: string | RegExp): string[] =>
    findAll(article, (element) => hasClass(element, name))
      .map(shownText)
      .filter(Boolean);
  const [byline] = ofClass("author");
  const id = idIn(lines.at(-1) ?? "");
  return {
    id,
    title: oneLine(ofClass(/^[a-z]+Headline$/)[0] ?? ""),
    body: ofClass("articleParagraph").join("\n"),
    date: dateOf(`${date} ${time}`, id),
    source: below[0],
    extra: byline ? { byline } : {},
  };
}

/** The id follows the word "Document", in the language of the interface. */
function idIn(line: string): string {
  return /(?<![A-Za-z\d])[A-Za-z\d]{25}$/.exec(line)?.[0] ?? "";
}

/** The id holds the day too, which serves where the interface's language is not known. */
function dateOf(written: string, id: string): string {
  const day = dayFrom(id.slice(8, 12), id.slice(12, 14), id.slice(14, 16));
  return typeof parseDate(written) === "string" ? written : (day ?? written);
}
