import type { Steps } from "../../core/math/steps";
import { describe } from "../../core/stories/describe";
import { scopeCalled } from "../../core/stories/scopes";
import { STORY_TREE_VERSION, type StoryTree, growStoryTree } from "../../core/stories/storyTree";
import { type Job, analysis } from "../analysis";

/** It grows between other jobs on the thread that answers clicks, where they can go first. */
export const storyTree = analysis(
  { version: STORY_TREE_VERSION, keeps: 1, isStored: true, ignoresWordLists: true },
  async (reader, _: null, job): Promise<StoryTree> => {
    const { index } = await reader.corpus();
    return "termFile" in index
      ? job.result(largeStoryTree, null, job.forward)
      : runSteps(growStoryTree(index), job);
  },
);

/** Some of a large corpus's steps would keep a click waiting, and their garbage goes with the thread. */
export const largeStoryTree = analysis({ isLong: true }, async (reader, _: null, job) =>
  runSteps(growStoryTree(await reader.treeIndex()), job),
);

/** The name of one of an article's scopes. */
export const scopeName = analysis(
  { keeps: 64 },
  async (reader, { article, id }: { article: number; id: string }, job) => {
    const corpus = await reader.corpus();
    const tree = reader.provisionalTree?.around([article]) ?? (await job.result(storyTree, null));
    const scope = scopeCalled(corpus.index, tree, article, id);
    return scope ? describe(corpus, tree, scope).name : "";
  },
);

export async function runSteps<Result>(steps: Steps<Result>, job: Job): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    job.report(step.value);
    await job.pause();
  }
}
