import { hashText } from "../core/math/hash";
import { database, writeTo } from "./database";
import type { SavedStory } from "./savedStories";
import { startingWith } from "./schema";

/** Articles that one screen hands to another. It is stored because a URL cannot hold it. */
export type Selection = {
  name: string;
  keys: string[];
  /** The story that these articles make up, saved or still a draft. */
  story?: SavedStory;
  /** For a labelled story: the articles on which its labels are silent. */
  unjudged?: string[];
  /** For a story made of answers: the only articles on which they speak. */
  judged?: string[];
};

const SELECTIONS_KEPT = 50;

/** Returns the selection's id, which is the same for the same name and articles. */
export async function saveSelection(corpus: string, selection: Selection): Promise<string> {
  // The hash of a long list is taken from a sample of it, as this runs on the main thread.
  const step = Math.ceil(selection.keys.length / 20_000);
  const sampled = selection.keys.filter((_, i) => i % step === 0);
  const id = hashText([selection.name, selection.keys.length, ...sampled].join())
    .map((lane) => (lane >>> 0).toString(36))
    .join("");
  await writeTo(corpus, ["selections"], async (transaction) => {
    const store = transaction.objectStore("selections");
    const value = { ...selection, keys: selection.keys.join() };
    await store.put({ id, used: Date.now(), value }, [corpus, id]);
    if ((await store.count(startingWith(corpus))) <= 2 * SELECTIONS_KEPT) return;
    const newestFirst = (await store.getAll(startingWith(corpus))).sort((a, b) => b.used - a.used);
    await Promise.all(
      newestFirst.slice(SELECTIONS_KEPT).map((old) => store.delete([corpus, old.id])),
    );
  });
  return id;
}

export async function loadSelection(corpus: string, id: string): Promise<Selection | null> {
  const stored = await (await database()).get("selections", [corpus, id]);
  if (!stored) return null;
  const value = stored.value as Omit<Selection, "keys"> & { keys: string };
  return { ...value, keys: value.keys === "" ? [] : value.keys.split(",") };
}
