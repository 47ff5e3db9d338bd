import { type KeptSentence, changeStory, savedStories } from "../../storage/savedStories";
import type { Selection } from "../../storage/selections";
import { workStore } from "../../storage/work";
import { attempt } from "../shared/attempt";
import { useCorpus } from "../shared/corpus";
import { useStored } from "../shared/useAsync";
import { changeSettings } from "./settings";

/** Pinned and banned sentences are named by their text. A story holds its own kept summary. */
type StoredWork = { pinned: string[]; banned: string[]; kept: KeptSentence[] };

export type Verdict = "pinned" | "banned";

export type SummaryWork = StoredWork & {
  /** Null takes a verdict back. */
  judge(this: void, sentence: string, verdict: Verdict | null): void;
  keep(this: void, sentences: KeptSentence[]): void;
};

const NO_WORK: StoredWork = { pinned: [], banned: [], kept: [] };

const store = workStore<StoredWork>("summary");

/** The user's work on a selection. A story's work stays with it as its members change. */
export function useSummaryWork(
  selectionId: string,
  { story }: Selection,
): { work?: SummaryWork; error: Error | null } {
  const { id: corpus } = useCorpus();
  const id = story?.id ?? selectionId;
  const { value: stored, error } = useStored(
    "work",
    async () => {
      const work = (await store.get(corpus, id)) ?? NO_WORK;
      if (!story) return work;
      return { ...work, kept: (await savedStories.get(corpus, story.id))?.summary ?? [] };
    },
    [corpus, id],
  );

  function judge(sentence: string, verdict: Verdict | null): void {
    const listOf = (work: StoredWork, list: Verdict): string[] => [
      ...work[list].filter((text) => text !== sentence),
      ...(list === verdict ? [sentence] : []),
    ];
    changeSettings({});
    attempt(
      store.update(corpus, id, (work = NO_WORK) => ({
        ...work,
        pinned: listOf(work, "pinned"),
        banned: listOf(work, "banned"),
      })),
    );
  }

  function keep(sentences: KeptSentence[]): void {
    const kept = sentences.map(({ key, start, end, text }) => ({ key, start, end, text }));
    attempt(
      story
        ? changeStory(corpus, story, () => ({ summary: kept }))
        : store.update(corpus, id, (work = NO_WORK) => ({ ...work, kept })),
    );
  }

  return { work: stored && { ...stored, judge, keep }, error };
}

export function areSame(a: readonly KeptSentence[], b: readonly KeptSentence[]): boolean {
  return a.length === b.length && a.every(({ text }, i) => text === b[i].text);
}
