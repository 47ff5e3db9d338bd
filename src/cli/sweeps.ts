import { type Command, Option } from "commander";
import { EXPERIMENTS, type Experiment, measure } from "../core/evaluate/experiments";
import { experimentRows } from "../core/evaluate/findingRows";
import { type Protocol, SMALLEST_STORY } from "../core/evaluate/follow";
import { labelColumns, storiesIn } from "../core/evaluate/labels";
import { PaperTrials } from "../core/evaluate/paperTrials";
import { PAPER_DEFAULTS } from "../core/follow/paperSettings";
import { type InputFlags, takingFiles } from "./inputs";
import { loadCorpus } from "./loadCorpus";
import { wholeNumber } from "./options";
import { printLines, tell } from "./output";
import { protocolOption } from "./scoring";

type Flags = InputFlags & {
  only?: Experiment;
  labels: string;
  protocol: Protocol;
  seed: number;
  eachStory?: boolean;
};

export function addEvaluateSweeps(evaluate: Command): void {
  takingFiles(evaluate.command("sweeps"))
    .description("repeat Hojo and Suzuki's figures and tables, as the Lab does")
    .addOption(new Option("--only <experiment>", "run this one alone").choices(EXPERIMENTS))
    .option("--labels <column>", "the column that names each article's story", "story")
    .addOption(protocolOption())
    .option("--seed <n>", "for random negatives and intervals", wholeNumber(), PAPER_DEFAULTS.seed)
    .option("--each-story", "print each story's own curves as well as their means")
    .action(printSweeps);
}

async function printSweeps(files: string[], flags: Flags): Promise<void> {
  const { labels, protocol, seed } = flags;
  const { archive, index } = await loadCorpus(files, flags);
  const details = await archive.details();
  const stories = storiesIn(details, index.days, labels);
  if (stories.length === 0) {
    const others = labelColumns(details).filter((column) => column !== labels);
    const advice = others.length > 0 ? ` --labels could be: ${others.join(", ")}.` : "";
    throw new Error(`No ${SMALLEST_STORY} articles share a value of "${labels}".${advice}`);
  }
  const settings = { ...PAPER_DEFAULTS, seed };
  const trials = new PaperTrials(index);
  for (const experiment of flags.only ? [flags.only] : EXPERIMENTS) {
    tell(`Measuring ${experiment} on ${stories.length} stories`);
    const measurements = [...measure(index, experiment, { stories, protocol, settings }, trials)];
    const rows = experimentRows(experiment, measurements, { labels, protocol, settings });
    const meansOnly = experiment === "figures" && !flags.eachStory;
    printLines(meansOnly ? rows.filter(({ story }) => story === null) : rows);
  }
}
