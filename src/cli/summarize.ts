import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import type { Archive } from "../core/corpus/archive";
import { parseReferences } from "../core/evaluate/references";
import {
  DEFAULT_PROTOCOL,
  SCORED_METHODS,
  type ScoredMethod,
  referencedGroups,
  scoreFront,
  scoreSummaries,
} from "../core/evaluate/summaries";
import { range } from "../core/math/arrays";
import { type Budget, DUC_BUDGET, UNITS, type Unit } from "../core/summary/budget";
import { DEFAULT_EVOLUTION, EVOLUTION_LIMITS, type Evolution } from "../core/summary/nsga2";
import { groupsByColumn, readReports } from "../core/summary/reports";
import {
  SUMMARY_METHODS,
  type Shortfall,
  type SummaryMethod,
  type SummarySettings,
  namedObjectives,
  summarize,
} from "../core/summary/summarize";
import { type InputFlags, takingFiles } from "./inputs";
import { loadArchive } from "./loadCorpus";
import { choice, numberIn, repeated, wholeNumber } from "./options";
import { printLines, tell } from "./output";

type SearchFlags = InputFlags & Evolution & Partial<Record<Unit, number>>;
type SummarizeFlags = SearchFlags & {
  by?: string;
  method: SummaryMethod;
  pin?: string[];
  ban?: string[];
};
type EvaluateFlags = SearchFlags & {
  references: string;
  by: string;
  method?: ScoredMethod;
  trials: number;
  front?: boolean;
};

const UNIT_NAMES: Record<Unit, string> = {
  words: "words",
  chars: "characters",
  bytes: "bytes of UTF-8",
};

const EVOLUTION_FLAGS: [keyof Evolution, typeof numberIn, string][] = [
  ["population", wholeNumber, "individuals in each generation"],
  ["generations", wholeNumber, "generations of NSGA-II"],
  ["crossover", numberIn, "share of pairs of parents that are crossed"],
  ["mutation", numberIn, "share of children in which a bit flips"],
  ["seed", wholeNumber, "seed of the random steps"],
];

export function addSummarize(program: Command): void {
  takingSearchFlags(takingFiles(program.command("summarize")))
    .description("summarise the articles, or each group of them, in whole sentences")
    .option("--by <column>", "summarise the articles of each value of this column")
    .addOption(choice("--method <name>", "how to summarise", SUMMARY_METHODS))
    .option("--pin <sentence>", "keep this sentence in every summary (repeatable)", repeated)
    .option("--ban <sentence>", "keep this sentence out (repeatable)", repeated)
    .action(async (paths: string[], flags: SummarizeFlags) => {
      const archive = await loadArchive(paths, flags);
      const { by, pin: pinned = [], ban: banned = [] } = flags;
      const settings = { ...flags, budget: budgetOf(flags), pinned, banned };
      const groups = by
        ? await groupsByColumn(archive, by)
        : new Map([["all", range(archive.size)]]);
      const ungrouped = archive.size - [...groups.values()].flat().length;
      if (ungrouped > 0) tell(`Articles with no "${by}", and so in no group: ${ungrouped}`);
      for (const [group, articles] of groups) {
        printLines([await summaryRow(archive, group, articles, settings)]);
      }
    });
}

export function addEvaluateSummaries(evaluate: Command): void {
  takingSearchFlags(takingFiles(evaluate.command("summaries")))
    .description("score each way of summarising by ROUGE-1 and ROUGE-2 recall")
    .requiredOption("--references <file>", "JSON Lines of {story, references: [text, …]}")
    .option("--by <column>", "the column that names each article's story", "story")
    .addOption(new Option("--method <name>", "score this one only").choices(SCORED_METHODS))
    .option("--trials <n>", "seeds to average over", wholeNumber(1, 100), DEFAULT_PROTOCOL.trials)
    .option("--front", "score every member of each story's front instead")
    .action(async (paths: string[], flags: EvaluateFlags) => {
      const references = parseReferences(await readFile(flags.references, "utf8"));
      const archive = await loadArchive(paths, flags);
      const groups = await referencedGroups(archive, references, flags.by);
      tell(`Stories with both articles and references: ${groups.length} of ${references.size}`);
      const settings = { ...flags, budget: budgetOf(flags) };
      const methods = flags.method ? [flags.method] : SCORED_METHODS;
      if (!flags.front) return printLines(scoreSummaries(groups, { ...settings, methods }));
      const evolved = SUMMARY_METHODS.filter((method) => methods.includes(method));
      if (evolved.length === 0) throw new Error("Only the methods best and paper have a front.");
      for (const method of evolved) {
        for (const group of groups) {
          printLines(
            scoreFront(group, { ...settings, method }).map(
              ({ objectives, rouge1, rouge2, chosen }) => ({
                method,
                story: group.story,
                ...namedObjectives(method, objectives),
                rouge1,
                rouge2,
                chosen,
              }),
            ),
          );
        }
      }
    });
}

function takingSearchFlags(command: Command): Command {
  for (const unit of UNITS) {
    const usual = unit === DUC_BUDGET.unit ? ` (default: ${DUC_BUDGET.limit})` : "";
    command.addOption(
      new Option(`--${unit} <n>`, `length in ${UNIT_NAMES[unit]}${usual}`)
        .argParser(wholeNumber(1))
        .conflicts(UNITS.filter((other) => other !== unit)),
    );
  }
  for (const [name, parser, help] of EVOLUTION_FLAGS) {
    command.option(
      `--${name} <n>`,
      help,
      parser(...EVOLUTION_LIMITS[name]),
      DEFAULT_EVOLUTION[name],
    );
  }
  return command;
}

function budgetOf(flags: SearchFlags): Budget {
  for (const unit of UNITS) {
    const limit = flags[unit];
    if (limit !== undefined) return { unit, limit };
  }
  return DUC_BUDGET;
}

async function summaryRow(
  archive: Archive,
  group: string,
  articles: number[],
  settings: SummarySettings,
): Promise<object> {
  const reports = await readReports(archive, articles);
  const { front, chosen, shortfall } = summarize(reports, settings);
  const { text: summary, sentences } = front.at(chosen) ?? { text: "", sentences: [] };
  const reason = shortfall ? explain(shortfall, settings.budget) : undefined;
  if (reason) tell(`${group}: ${reason}`);
  for (const pin of settings.pinned.filter((text) => !summary.includes(text))) {
    tell(`${group}: this pin is too long, or is none of the group's sentences: ${pin}`);
  }
  return {
    group,
    summary,
    reason,
    articles: articles.length,
    articlesRead: reports.length,
    sentences: sentences.map(({ report, ...quotation }) => {
      const { id, date, source } = archive.headline(reports[report].article);
      return { id, date, source, ...quotation };
    }),
    front: front.map(({ text, objectives }) => ({
      summary: text,
      ...namedObjectives(settings.method, objectives),
    })),
  };
}

function explain(shortfall: Shortfall, { unit }: Budget): string {
  if (shortfall.reason === "noText") return "The articles have no text to summarise.";
  if (shortfall.reason === "allBanned") return "Every sentence is banned.";
  return `No whole sentence or headline fits. The shortest needs --${unit} ${shortfall.shortest}.`;
}
