import { groupBy } from "../math/arrays";
import type { Sentence } from "./group";

/** A run of capitalised words: "Kano", "Aiko Kano". */
const NAME = /\p{Lu}\p{Ll}[\p{L}-]*(?: \p{Lu}\p{Ll}[\p{L}-]*)*/gu;
const NOT_A_FORENAME = /^(?:The|New|North|South|East|West) /;
/** Capitalised only for opening a sentence. */
const OPENER = /^(?:In|On|At|For|As|If|When|While|After|Later|But|And) /;
/** A name in this share of the articles is the story's own, and needs no introduction. */
const FAMILIAR = 0.6;

/** The sentences that use only the surname of someone whom their article introduced earlier. */
export function withStrangers(sentences: readonly Sentence[]): Set<Sentence> {
  const reports = groupBy(
    sentences.filter(({ inTitle }) => !inTitle),
    ({ report }) => report,
  );
  const reportsNaming = new Map<string, number>();
  const bareUses: [Sentence, string][] = [];
  for (const report of reports.values()) {
    const introducedIn = new Map<string, Sentence>();
    const named = new Set<string>();
    for (const sentence of report) {
      for (const name of sentence.text.replace(OPENER, "").match(NAME) ?? []) {
        const surname = name.slice(name.lastIndexOf(" ") + 1);
        named.add(surname);
        if (surname !== name && !NOT_A_FORENAME.test(name)) introducedIn.set(surname, sentence);
        else if ((introducedIn.get(name) ?? sentence) !== sentence) bareUses.push([sentence, name]);
      }
    }
    for (const name of named) reportsNaming.set(name, (reportsNaming.get(name) ?? 0) + 1);
  }
  const isStranger = (name: string): boolean =>
    (reportsNaming.get(name) ?? 0) < FAMILIAR * reports.size;
  return new Set(bareUses.filter(([, name]) => isStranger(name)).map(([sentence]) => sentence));
}
