import type { Archive } from "../corpus/archive";
import { range } from "../math/arrays";
import type { Stories } from "./stories";

export type StoryTableRow = {
  id: string;
  /** From 1, largest first. An article that stands alone has a number to itself, and no name. */
  story: number;
  name: string | null;
  size: number;
  /** Whether this is the story's most central article. */
  typical: boolean;
  /** The id of the first article of which this is a near-identical copy. */
  copyOf: string | null;
  date: string | null;
  source: string;
  title: string;
  key: string;
};

/** A row for every article, in file order. */
export function storyTable(archive: Archive, { chains, alone, copyOf }: Stories): StoryTableRow[] {
  const storyOf = new Uint32Array(archive.size);
  for (const [i, { articles }] of chains.entries()) {
    for (const article of articles) storyOf[article] = i;
  }
  for (const [i, article] of alone.entries()) storyOf[article] = chains.length + i;
  return range(archive.size).map((article) => {
    const { id, date, source, title, key } = archive.headline(article);
    const chain = chains.at(storyOf[article]);
    return {
      id,
      story: storyOf[article] + 1,
      name: chain?.name ?? null,
      size: chain?.articles.length ?? 1,
      typical: chain?.typical === article,
      copyOf: copyOf[article] === article ? null : archive.headline(copyOf[article]).id,
      date,
      source,
      title,
      key,
    };
  });
}
