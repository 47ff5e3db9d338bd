// The text export of the older Nexis: wrapped at 80 columns, with a blank line between paragraphs.
import { hasDate } from "../dates";
import type { Draft, Found, TextInput } from "../format";
import { blocksOf, oneLine } from "../lines";
import { HEADER_LABEL, LOAD_DATE, labelledFields } from "./nexisLabels";

const SEPARATOR =
  /^ *((FOCUS - )?\d+ (of|van|de) \d+ DOCUMENT(S|EN|OS)?|(Dokument|Document|Documento) \d+ (von|de|van|di|of) \d+) *$/;
const TRAILER_LABEL =
  /^(LANGUAGE|GRAPHIC|PUBLICATION-TYPE|DOCUMENT-TYPE|JOURNAL-CODE|TYPE|URL|NOTES|SUBJECT|PERSON|GEOGRAPHIC|ORGANIZATION|COMPANY|INDUSTRY|COUNTRY|CITY|STATE|TICKER|CORRECTION(-DATE)?|SPRACHE|GRAFIK|PUBLICATION-TYP|LANGUE|GRAPHIQUE|TYPE-PUBLICATION):\s/;
/** The publication and the date are among the first paragraphs. */
const DATE_WITHIN = 4;

export function opensRecord(line: string): boolean {
  return line.length < 120 && SEPARATOR.test(line);
}

export async function* read({ text }: TextInput): AsyncGenerator<Found[]> {
  for await (const blocks of blocksOf(text, opensRecord)) {
    yield blocks.filter(([first]) => opensRecord(first)).map((block) => draftOf(block.slice(1)));
  }
}

function draftOf(lines: string[]): Draft {
  const written = lines
    .join("\n")
    .split(/\n[^\S\n]*\n/)
    .filter((text) => /\S/.test(text));
  const isCentred = written.map((text) => /^\n* {3}/.test(text));
  const paragraphs = written.map(oneLine);
  const isDate = (text: string, at: number): boolean =>
    at > 0 && (isCentred[at] || at === 1) && hasDate(text);
  const dateAt = paragraphs.slice(0, DATE_WITHIN).findIndex(isDate);
  let titleAt = Math.max(dateAt, 0) + 1;
  while (isCentred[titleAt] && !isHeader(paragraphs[titleAt])) titleAt++;

  const labelsAt = paragraphs.findIndex(
    (text, at) => at >= titleAt && at <= titleAt + 3 && isHeader(text),
  );
  const titleEnd = labelsAt < 0 ? titleAt + 1 : labelsAt;
  let bodyAt = titleEnd;
  while (isHeader(paragraphs[bodyAt] ?? "")) bodyAt++;
  const endAt = Math.max(bodyAt, trailerOf(paragraphs, isCentred));
  return {
    source: paragraphs[0],
    date: paragraphs[dateAt] ?? null,
    title: paragraphs.slice(titleAt, titleEnd).join(" "),
    body: paragraphs.slice(bodyAt, endAt).join("\n"),
    extra: labelledFields([...paragraphs.slice(titleEnd, bodyAt), ...paragraphs.slice(endAt)]),
  };
}

function isHeader(text: string): boolean {
  return (HEADER_LABEL.test(text) && /^[\p{Lu} -]+:/u.test(text)) || text.startsWith("SOURCE: ");
}

/** Where the labels after the body start. A transcript's speakers look like labels, so go from the end. */
function trailerOf(paragraphs: string[], isCentred: boolean[]): number {
  let at = paragraphs.findLastIndex((text) => LOAD_DATE.test(text));
  if (at < 0) {
    at = paragraphs.length;
    while (
      at > 0 &&
      isCentred[at - 1] &&
      /Copyright|©|Rights|Rechte|droits/i.test(paragraphs[at - 1])
    )
      at--;
  }
  while (at > 0 && TRAILER_LABEL.test(paragraphs[at - 1])) at--;
  return at;
}
