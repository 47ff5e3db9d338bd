import type { Command } from "commander";
import { meanScores } from "../core/evaluate/follow";
import { bestMatches } from "../core/evaluate/stories";
import { chainArticles } from "../core/stories/chains";
import { findStories } from "../core/stories/stories";
import { storyTable } from "../core/stories/table";
import { type InputFlags, takingFiles } from "./inputs";
import { loadCorpus } from "./loadCorpus";
import { printLines, tell } from "./output";
import { storiesToScore } from "./scoring";

export function addStories(program: Command): void {
  takingFiles(program.command("stories"))
    .description("chain the whole corpus into stories, and give each article's")
    .action(async (files: string[], flags: InputFlags) => {
      const corpus = await loadCorpus(files, flags);
      const stories = findStories(corpus);
      tell(
        `Stories: ${stories.chains.length}. Articles that stand alone: ${stories.alone.length}.`,
      );
      printLines(storyTable(corpus.archive, stories));
    });
}

export function addEvaluateStories(evaluate: Command): void {
  takingFiles(evaluate.command("stories"))
    .description("score each labelled story against its best-matching chain")
    .action(async (files: string[], flags: InputFlags) => {
      const corpus = await loadCorpus(files, flags);
      const stories = await storiesToScore(corpus);
      const matches = bestMatches(stories, chainArticles(corpus.index));
      const { f, precision, recall } = meanScores(matches);
      printLines([
        ...stories.map(({ name, articles }, i) => ({
          story: name,
          size: articles.length,
          ...matches[i],
        })),
        { meanF: f, meanPrecision: precision, meanRecall: recall, stories: stories.length },
      ]);
    });
}
