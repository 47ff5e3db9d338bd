import { type LabelledStory, type Scores, scoreFound } from "./follow";

export type BestMatch = Scores & {
  /** The size of the best chain, and how many chains hold some of the story. */
  found: number;
  pieces: number;
};

/**
 * Scores each labelled story against the chain that matches it best by F.
 * @param chains every article in exactly one
 */
export function bestMatches(stories: readonly LabelledStory[], chains: number[][]): BestMatch[] {
  const chainOf: number[][] = [];
  for (const chain of chains) for (const article of chain) chainOf[article] = chain;
  return stories.map((story) => {
    const pieces = new Set(story.articles.map((article) => chainOf[article]));
    return Array.from(pieces, (chain) => ({
      ...scoreFound(chain, story),
      found: chain.length,
      pieces: pieces.size,
    })).reduce((best, match) => (match.f > best.f ? match : best));
  });
}
