import { expect, test } from "vitest";
import { groupBy, range, sum } from "../math/arrays";
import { rowOf } from "../math/sparse";
import { parseQuery } from "../search/parse";
import { allHits } from "../search/search";
import { corpusOf, sampleArticles } from "../testing";
import { TermKind } from "../text/terms";
import { wordsOf } from "../text/words";
import { KEY_WORDS } from "./keyVectors";
import { plainVectors } from "./plainVectors";
import { findTerm } from "./vocabulary";

const kept = (text: string) => wordsOf(text).filter(({ kind }) => kind !== TermKind.stop);

test.each(["en", "ja"] as const)("key words are the heaviest by the formula (%s)", (language) => {
  const articles = sampleArticles(language);
  const { index } = corpusOf(articles, 40);
  const { keyVectors, vocabulary } = index;
  for (const [article, { title, body }] of articles.entries()) {
    const mentions = [
      ...kept(title).map(({ term }) => ({ term, emphasis: 5 })),
      ...kept(body).map(({ term }, p) => ({ term, emphasis: 1 + 2.5 * Math.exp(-p / 40) })),
    ];
    const weights = new Map(
      Array.from(
        groupBy(mentions, ({ term }) => findTerm(vocabulary, term)),
        ([term, all]) => [
          term,
          (1 + Math.log(sum(all.map(({ emphasis }) => emphasis)))) * keyVectors.termWeights[term],
        ],
      ),
    );
    const heaviest = [...weights.values()].sort((a, b) => b - a).slice(0, KEY_WORDS);
    const { columns, values } = rowOf(keyVectors.words, article);
    const stored = values.toSorted().toReversed();
    expect(stored).toHaveLength(heaviest.length);
    // Emphasis is stored in one byte, which is good to a few parts in a hundred.
    const length = Math.hypot(...heaviest);
    const errors = [
      ...heaviest.map((weight, rank) => (stored[rank] * length) / weight),
      ...Array.from(columns, (term, at) => (values[at] * length) / (weights.get(term) ?? 0)),
    ].map((ratio) => Math.abs(ratio - 1));
    expect(Math.max(...errors)).toBeLessThan(0.04);
    expect(columns).toEqual(columns.toSorted());
    expect(Math.hypot(...rowOf(plainVectors(index), article).values)).toBeCloseTo(1, 5);
  }
});

test("a key phrase is on the scale of its article's words", () => {
  const { index } = corpusOf([{ title: "Post office" }, { title: "Post office" }]);
  const { words, termWeights } = index.keyVectors;
  const phrases = index.keyPhrases.vectors;
  // Both have a title's emphasis, so only their weights in the corpus tell them apart.
  const phraseWeight = 1.6 * Math.log(2001 / 2.5);
  expect(phrases.values[0] / words.values[0]).toBeCloseTo(phraseWeight / termWeights[0], 1);
});

test("of two words equally rare, the one that is dwelt on weighs more", () => {
  const filler = range(200)
    .map((i) => `word${i}`)
    .join(" ");
  const article = { title: "Averil", body: `Averil, Averil. ${filler} nonplussed` };
  const { keyVectors, vocabulary } = corpusOf([article, article]).index;
  const weightOf = (word: string) =>
    keyVectors.termWeights[findTerm(vocabulary, kept(word)[0].term)];
  expect(weightOf("Averil")).toBeGreaterThan(1.5 * weightOf("nonplussed"));
});

test.each([
  ["Night ferry strikes the quay - HBTV Weather", "It docked.", false],
  ["Night ferry strikes the quay | HBTV Weather", "It docked.", false],
  ["Night ferry strikes the quay-HBTV Weather", "It docked.", true],
  ["Night ferry - HBTV Weather", "It docked.", true],
  ["Night ferry strikes the quay - HBTV Weather", "", true],
])("in %s over the body %j, the site's name is stressed: %s", (title, body, isStressed) => {
  const { keyVectors, vocabulary } = corpusOf([{ title, body }]).index;
  const [ferry, site] = kept("ferry HBTV").map(
    ({ term }) => keyVectors.termWeights[findTerm(vocabulary, term)],
  );
  // Prominence averages 1 + ln(emphasis) with two imagined uses of 1.4.
  const expected = isStressed ? 1 : (1 + 2 * 1.4) / (1 + Math.log(5) + 2 * 1.4);
  expect(site / ferry).toBeCloseTo(expected, 2);
});

test("a site's name in a title is still found there", async () => {
  const corpus = corpusOf([{ title: "Night ferry strikes the quay - HBTV", body: "It docked." }]);
  expect([...(await allHits(corpus, parseQuery("title:hbtv")))]).toEqual([0]);
  expect([...(await allHits(corpus, parseQuery("title:docked")))]).toEqual([]);
});

test("a word in every article of a small corpus keeps most of its weight", () => {
  const articles = range(20).map((i) => ({ body: `ferry pair${i >> 1}` }));
  const [ferry, pair] = rowOf(plainVectors(corpusOf(articles).index), 0).values;
  expect(ferry / pair).toBeCloseTo(Math.log(2001 / 20.5) / Math.log(2001 / 2.5), 1);
});
