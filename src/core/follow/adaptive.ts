import { UNDATED, byDay } from "../corpus/days";
import type { CorpusIndex } from "../index/corpusIndex";
import { keyVectorOf } from "../index/keyVectors";
import { mean } from "../math/arrays";
import { rowOf } from "../math/sparse";
import { NeighbourFinder } from "./neighbours";
import type { Answer, Scored, Seed, Story } from "./story";

/** Grows the story by the article most like its members, until the likeness falls away. */
export function followAdaptively(
  index: CorpusIndex,
  seed: Seed,
  width: number,
  answers: readonly Answer[],
): Story {
  const finder = new NeighbourFinder(index);
  const { byArticle } = index.keyVectors;
  const vector = "article" in seed ? rowOf(byArticle, seed.article) : keyVectorOf(index, seed.text);
  const totals = new Map<number, number>();
  const taken = new Set(answers.map(({ article }) => article));
  const members: Scored[] = [];
  let size = 0;
  const add = (article: number | null, score: number): void => {
    const near =
      article === null ? finder.nearVector(vector, UNDATED, 500) : finder.nearArticle(article, 500);
    for (const [i, other] of near.articles.entries()) {
      totals.set(other, (totals.get(other) ?? 0) + near.similarities[i]);
    }
    size++;
    if (article === null) return;
    taken.add(article);
    members.push({ article, score });
  };
  const ranked = (): Scored[] =>
    Array.from(totals, ([article, total]) => ({ article, score: total / size }))
      .filter(({ article }) => !taken.has(article))
      .sort((a, b) => b.score - a.score);
  add("article" in seed ? seed.article : null, 1);
  for (const { article, belongs } of answers) if (belongs) add(article, 1);
  const added: number[] = [];
  let rest = ranked();
  while (rest[0]?.score >= Math.max(0.09, 0.48 * mean(added)) * 2 ** -width) {
    added.push(Math.min(0.6, rest[0].score));
    add(rest[0].article, rest[0].score);
    rest = ranked();
  }
  const order = byDay(index.days);
  return {
    members: members.sort((a, b) => order(a.article, b.article)),
    nearMisses: rest.slice(0, 12),
    positives: members.map(({ article }) => article),
    negatives: answers.filter(({ belongs }) => !belongs).map(({ article }) => article),
    question: rest[0]?.article ?? null,
    reasons: (article) =>
      [...rowOf(byArticle, article).columns].filter((term) => vector.columns.includes(term)),
  };
}
