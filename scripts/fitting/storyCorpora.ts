import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Article, articleOf } from "../../src/core/corpus/article";
import type { TreeIndex } from "../../src/core/index/corpusIndex";
import { groupBy, range } from "../../src/core/math/arrays";
import { type Random, randomBelow, seededRandom, shuffle } from "../../src/core/math/random";
import { corpusOf, sampleArticles } from "../../src/core/testing";
import { sentencesOf } from "../../src/core/text/sentences";
import { wordsOf } from "../../src/core/text/words";
import type { Label, Lesson } from "./mergeModel";

/** `sagas` and `genre` are the Guardian's. */
export type Labelled = Article & Label & { sagas?: string[]; genre?: string };

/** Corpora of one `family` share articles or a source, and are left out together. */
export type StoryCorpus = {
  name: string;
  family: string;
  weight: number;
  articles: Labelled[];
  index: TreeIndex;
};

/** The first six make the mean. */
const SOURCES: [name: string, family: string, weight: number][] = [
  ["guardian-2025", "guardian", 2.5],
  ["wikinews-ja", "wikinews", 1],
  ["ecb-plus-thinned", "ecb", 0.5],
  ["gun-violence", "gun", 1],
  ["headlines", "headlines", 0.7],
  ["cstnews", "cstnews", 0.6],
  ["ecb-plus", "ecb", 0.6],
  ["duc2003", "duc", 0.4],
  ["duc2004", "duc", 0.4],
];
const SAMPLE_WEIGHT = 0.6;
/** What each kind of variant weighs beside its corpus, and what all the keyword exports do. */
const VARIANTS_SHARE = 0.25;
const TINY_SHARE = 0.08;
const CROWDED_SHARE = 0.1;
const EXPORTS_WEIGHT = 0.4;
/** Recipes stand for series: each is taught as a story of its own, with this much say. */
const RECIPE_SAY = 0.25;

export function readStoryCorpora(folder: string): StoryCorpus[] {
  const tags = new Map(
    rowsOf(join(folder, "guardian-2025-labels.jsonl.gz")).map((row) => [row.id, row]),
  );
  const read = (name: string): Labelled[] =>
    filesOf(folder, name)
      .flatMap(rowsOf)
      .map((row) => ({ ...articleOf(row), ...tags.get(row.id) }));
  const corpora = [
    ...SOURCES.map(([name, family, weight]) => ({ name, family, weight, articles: read(name) })),
    ...(["en", "ja"] as const).map((language) => ({
      name: `sample-${language}`,
      family: "samples",
      weight: SAMPLE_WEIGHT,
      // In the samples, an article with no story is known to stand alone.
      articles: sampleArticles(language).map((each) => ({ ...each, story: each.story || each.id })),
    })),
  ];
  return corpora.map((corpus) => ({ ...corpus, index: corpusOf(corpus.articles).index }));
}

function filesOf(folder: string, name: string): string[] {
  if (!readdirSync(folder).includes(name)) return [join(folder, `${name}.jsonl.gz`)];
  return readdirSync(join(folder, name))
    .filter((file) => file.endsWith(".jsonl.gz") && !file.startsWith("scored"))
    .map((file) => join(folder, name, file));
}

function rowsOf(file: string): Partial<Labelled>[] {
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Each corpus, and variants of it, so that the model cannot tell a story's size from its corpus. */
export function lessonsOf(corpora: StoryCorpus[]): (Lesson & { family: string })[] {
  const random = seededRandom(1);
  const taught = (articles: Labelled[]): Label[] =>
    articles.map(({ id, story, unjudged, genre }) =>
      genre === "recipes" && story === ""
        ? { story: id, unjudged, say: RECIPE_SAY }
        : { story, unjudged },
    );
  return corpora.flatMap(({ family, weight, articles, index }) => {
    const sharing = (total: number, variants: Labelled[][]) =>
      variants.map((variant) => ({
        family,
        weight: total / variants.length,
        index: corpusOf(variant).index,
        labels: taught(variant),
      }));
    return [
      { family, weight, index, labels: taught(articles) },
      ...sharing(VARIANTS_SHARE * weight, family === "samples" ? [] : variantsOf(articles, random)),
      ...sharing(
        TINY_SHARE * weight,
        range(8).map(() => tinyCorpus(articles, random)),
      ),
      ...sharing(
        CROWDED_SHARE * weight,
        range(4).map((draw) => withCrowdedStory(articles, draw, random)),
      ),
      ...sharing(EXPORTS_WEIGHT, family === "guardian" ? keywordExports(articles, 2, random) : []),
    ];
  });
}

/** With thinner stories, with fewer of them, cut to their headlines, and with no dates. */
function variantsOf(articles: Labelled[], random: Random): Labelled[][] {
  /** Keeps about `others` unlabelled articles, and a share of each story. */
  const drawn = (others: number, shareOf: () => number): Labelled[] => {
    const shares = new Map(articles.map(({ story }) => [story, shareOf()]));
    shares.set("", others / articles.length);
    return articles.filter(({ story }) => random() < (shares.get(story) ?? 0));
  };
  const thinned = () => random() ** 2;
  const whole = () => Number(random() < 0.35);
  return [
    drawn(4000, thinned),
    drawn(500, thinned),
    drawn(130, whole),
    drawn(130, whole),
    drawn(4000, () => 1).map((each) => ({
      ...each,
      body: each.title ? "" : each.body.slice(0, 200),
    })),
    drawn(2000, () => 1).map((each) => ({ ...each, date: null })),
  ];
}

/** A few dozen articles, nearly all alone. Unlabelled ones, so few of so many, are taken to be. */
function tinyCorpus(articles: Labelled[], random: Random): Labelled[] {
  const labelled = articles.map((each) => ({ ...each, story: each.story || each.id }));
  const stories = shuffle([...groupBy(labelled, ({ story }) => story).values()], random);
  return stories
    .slice(0, 10 + randomBelow(random, 50))
    .flatMap((own, i) => own.slice(0, i < 3 ? 4 : 1));
}

/**
 * One story as hundreds of outlets would tell it, among a few other articles. No corpus here has that
 * with bodies, so each report is mixed from the story's sentences or, at odd draws, from its words.
 */
function withCrowdedStory(articles: Labelled[], draw: number, random: Random): Labelled[] {
  const pick = <T>(items: T[]): T => items[randomBelow(random, items.length)];
  const stories = [...groupBy(articles, ({ story }) => story)].filter(
    ([name, own]) => name !== "" && own.length > 2,
  );
  const [name, own] = pick(stories);
  const sources = own.slice(0, 12);
  const [spansOf, count] =
    draw % 2 === 0 ? [sentencesOf, 6] : [wordsOf, 40 + randomBelow(random, 200)];
  const pieces = shuffle(
    sources.flatMap(({ title, body }) => {
      const text = body.slice(0, 300 + randomBelow(random, 1500)) || title;
      return spansOf(text).map(({ start, end }) => text.slice(start, end));
    }),
    random,
  );
  // The fewer there are to pick from, the more alike the reports.
  pieces.length = Math.min(pieces.length, 15 * 2 ** randomBelow(random, 7) + count);
  const date = draw >= 2 ? { date: null } : {};
  const mixed = range(30 + randomBelow(random, 800)).map(() => ({
    ...pick(sources),
    title: "",
    body: range(count)
      .map(() => pick(pieces))
      .join(" "),
  }));
  const others = shuffle(
    articles.filter(({ story }) => story !== name),
    random,
  ).slice(0, 600 * random() ** 2);
  return [...mixed, ...others.map((other) => ({ ...other, story: "", genre: "" }))].map((each) => ({
    ...each,
    ...date,
  }));
}

/** What a keyword export would hold: a story of eight or more, and as many other articles at random. */
export function keywordExports(articles: Labelled[], draws: number, random: Random): Labelled[][] {
  const stories = [...groupBy(articles, ({ story }) => story)].filter(
    ([name, own]) => name !== "" && own.length >= 8,
  );
  return range(draws)
    .flatMap(() => stories)
    .map(([name, own]) => {
      const others = articles.filter(
        ({ story, unjudged }) => story !== name && !unjudged.includes(name),
      );
      const drawn = shuffle(others, random).slice(0, own.length);
      return [...own, ...drawn.map((other) => ({ ...other, story: "", genre: "" }))];
    });
}
