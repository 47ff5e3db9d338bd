import { expect, test } from "vitest";
import { range, sum } from "../../math/arrays";
import { rowOf, tally } from "../../math/sparse";
import { corpusOf, sampleArticles } from "../../testing";
import { SUBJECTS, leadersOf, plantedArticles } from "../testing";
import { modelOf, perplexity } from "./model";
import { type Glimpse, findTopics } from "./topics";

test("perplexity scores the unseen half under the mixture of the seen half", () => {
  // Topic 0 is words 0 and 1, and topic 1 is word 2. Two seen tokens give θ = (2 + 1, 0 + 1) / 4.
  const model = modelOf(Float32Array.of(1, 0, 1, 0, 0, 1), 2, 1, 1e-9);
  expect(perplexity(model, tally([[0, 0, 1, 1]]))).toBeCloseTo(1 / (0.75 * 0.5), 4);
});

test("an article that is half one subject and half another has half of each topic", async () => {
  const mixed = { body: [...SUBJECTS[0], ...SUBJECTS[2]].join(" ") };
  const corpus = corpusOf([mixed, {}, ...plantedArticles([50, 40, 30])]);
  const glimpses: Glimpse[] = [];
  const topics = await findTopics(corpus, {
    topicCount: 3,
    onGlimpse: (now) => glimpses.push(now),
  });
  expect(topics.words.map((words) => words.slice(0, 8).sort())).toEqual(
    SUBJECTS.slice(0, 3).map((words) => words.toSorted()),
  );
  const { columns, values } = rowOf(topics.shares, 0);
  expect(Array.from(columns.toSorted())).toEqual([0, 2]);
  expect(values[0]).toBeCloseTo(0.5, 2);
  expect(leadersOf(topics)[1]).toBe(-1);
  expect(glimpses.at(-1)?.done).toBe(1);
  // A subject has 8 equally likely words.
  expect(glimpses.at(-1)?.perplexity).toBeLessThan(12);
});

test("shares sum to 1, and depend on the seed but not on the chunks", async () => {
  const articles = sampleArticles("ja").slice(0, 50);
  const find = (chunk: number, seed: number) =>
    findTopics(corpusOf(articles, chunk), { topicCount: 8, seed });
  const topics = await find(Infinity, 1);
  for (const row of range(50)) expect(sum(rowOf(topics.shares, row).values)).toBeCloseTo(1, 5);
  expect(await find(7, 1)).toEqual(topics);
  expect(await find(Infinity, 2)).not.toEqual(topics);
});

test("more topics than articles or words leave no article out", async () => {
  const corpus = corpusOf([{ body: "ferry" }, { body: "ferry" }]);
  expect(leadersOf(await findTopics(corpus, { topicCount: 100 }))).toEqual([0, 0]);
});
