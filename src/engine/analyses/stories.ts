import type { DayRange } from "../../core/corpus/days";
import { inTimeOrder } from "../../core/corpus/timeOrder";
import {
  type ListedStory,
  type ListingOptions,
  type StoryLine,
  StoryLister,
} from "../../core/stories/listing";
import { listStories, neverFollowedUp } from "../../core/stories/stories";
import { tableOfArticles, tableOfStories } from "../../core/stories/table";
import { between } from "../../core/math/steps";
import { type TableFormat, tableFile } from "../../formats/write/tableFile";
import { analysis } from "../analysis";
import { runSteps, storyTree } from "./storyTree";

export type StoryCounts = {
  stories: number;
  sagas: number;
  chained: number;
  neverFollowedUp: number;
  /** How many of those have copies, and so are among the stories too. */
  reprinted: number;
};

/** Some consecutive lines of a listing of `total`, from line `start`. `stories` pass the filters. */
export type StoryPage = {
  total: number;
  stories: number;
  axis: DayRange | null;
  start: number;
  lines: StoryLine[];
};

/** The tree's share of the progress; listing has the rest. */
const TREE_WORK = 0.9;

export const stories = analysis({ keeps: 1 }, async (reader, _: null, job) => {
  const tree =
    reader.provisionalTree?.whole() ??
    (await job.result(storyTree, null, ({ done = 0 }) => job.report(TREE_WORK * done)));
  return runSteps(between(TREE_WORK, 1, listStories(await reader.corpus(), tree)), job);
});

export const storyCounts = analysis({}, async (reader, _: null, job): Promise<StoryCounts> => {
  const found = await job.result(stories, null, job.forward);
  const unfollowed = neverFollowedUp(await reader.corpus(), found).length;
  return {
    stories: found.chains.length,
    sagas: found.sagas.length,
    chained: reader.archive.size - found.alone.length,
    neverFollowedUp: unfollowed,
    reprinted: unfollowed - found.alone.length,
  };
});

export const storyLister = analysis(
  { keeps: 1 },
  async ({ archive }, _: null, job) => new StoryLister(archive, await job.result(stories, null)),
);

export const storyListing = analysis({ keeps: 1 }, async (_, options: ListingOptions, job) =>
  (await job.result(storyLister, null)).list(options),
);

type PageRequest = { options: ListingOptions; start: number; end: number };

export const storyPage = analysis(
  {},
  async (_, { options, start, end }: PageRequest, job): Promise<StoryPage> => {
    const lister = await job.result(storyLister, null);
    const { entries, ...listing } = await job.result(storyListing, options);
    const lines = entries.slice(start, end).map((entry) => lister.line(entry, options.search));
    return { ...listing, total: entries.length, start, lines };
  },
);

export const chainKeys = analysis({}, async ({ archive }, entry: ListedStory, job) =>
  archive.keys(inTimeOrder(archive, (await job.result(storyLister, null)).chainOf(entry).articles)),
);

export const neverFollowedUpKeys = analysis({}, async (reader, _: null, job) =>
  reader.archive.keys(neverFollowedUp(await reader.corpus(), await job.result(stories, null))),
);

const STORY_TABLES = { articles: tableOfArticles, stories: tableOfStories };

export const storiesFile = analysis(
  { isLong: true },
  async (
    { archive },
    { table, format }: { table: keyof typeof STORY_TABLES; format: TableFormat },
    job,
  ) => tableFile(STORY_TABLES[table](archive, await job.result(stories, null)), format),
);
