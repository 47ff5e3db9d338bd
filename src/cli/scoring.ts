import type { Option } from "commander";
import type { Corpus } from "../core/corpus/corpus";
import {
  type LabelledStory,
  PROTOCOLS,
  SMALLEST_STORY,
  labelledStories,
} from "../core/evaluate/follow";
import { choice } from "./options";

export function protocolOption(): Option {
  return choice("--protocol <name>", "which articles of a story are queries", PROTOCOLS);
}

/** Throws if the `story` column gives none. */
export async function storiesToScore({ archive, index }: Corpus): Promise<LabelledStory[]> {
  const stories = labelledStories(await archive.details(), index.days);
  if (stories.length > 0) return stories;
  throw new Error(`Scoring needs a "story" column with a story of ${SMALLEST_STORY} articles.`);
}
