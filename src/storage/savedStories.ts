import type { PaperSettings } from "../core/follow/paperSettings";
import type { Method } from "../core/follow/story";
import { workStore } from "./work";

/** Where a story starts: an article, or text that the user pasted. */
export type StoryStart = { key: string } | { text: string };

export type StorySettings = { method: Method; width: number; paper: PaperSettings };

export type KeyedAnswer = { key: string; belongs: boolean };

/** A sentence of a kept summary: `start` and `end` place it in its article's body. */
export type KeptSentence = { key: string; start: number; end: number; text: string };

export type SavedStory = {
  id: string;
  name: string;
  notes: string;
  start: StoryStart;
  settings: StorySettings;
  /** Oldest first, one for an article at most. */
  answers: KeyedAnswer[];
  /** The keys of the members that the user last saw. */
  members: string[];
  summary: KeptSentence[];
};

export const savedStories = workStore<SavedStory>("story");

/** Changes a story, saving it first if it was only a draft. */
export function changeStory(
  corpus: string,
  story: SavedStory,
  change: (current: SavedStory) => Partial<SavedStory>,
): Promise<void> {
  return savedStories.update(corpus, story.id, (current = story) => ({
    ...current,
    ...change(current),
  }));
}
