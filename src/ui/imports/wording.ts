import type { FileReport } from "../../formats/reading";
import { type Catalogue, wordProblem, wordQuestion } from "../../formats/wording/catalogue";
import { en } from "../../formats/wording/en";
import { ja } from "../../formats/wording/ja";
import { type Language, defineMessages } from "../shared/language";

export const wording = defineMessages<Catalogue>(en, ja);

/** In one or two sentences, why some or all of a file is unread. Null if all of it was read. */
export function wordFault(report: FileReport, language: Language): string | null {
  const words = wording[language];
  if (report.question) return wordQuestion(words, report.question);
  if (report.problem) return wordProblem(words, report.problem);
  const member = report.members?.failures[0];
  return member ? `${member.name}: ${wordProblem(words, member.problem)}` : null;
}
