import type { Article } from "../../src/core/corpus/article";
import type { TreeIndex } from "../../src/core/index/corpusIndex";
import { groupBy } from "../../src/core/math/arrays";
import { type Network, compile } from "../../src/core/math/network";
import { type Random, seededRandom } from "../../src/core/math/random";
import { finish } from "../../src/core/math/steps";
import { agglomerate } from "../../src/core/stories/agglomerate";
import type { Clusters } from "../../src/core/stories/clusters";
import { nearestReports } from "../../src/core/stories/neighbourGraph";
import { FEATURES } from "../../src/core/stories/pairFeatures";
import { reportsOf } from "../../src/core/stories/reports";
import type { TreeSettings } from "../../src/core/stories/settings";
import { type Example, type Training, fitNetwork } from "./network";

/** `say` is how much an article's label counts; 1 without it. */
export type Label = Pick<Article, "story" | "unjudged"> & { say?: number };

/** A labelled corpus, and its share of the fitting. */
export type Lesson = { index: TreeIndex; labels: Label[]; weight: number };

const ROUNDS = 2;
/** Merging goes on to these log-odds, so that the model also meets pairs that it must refuse. */
const LOWEST_LEVEL = -3;
/** The share of the pairs that are judged but not merged which become examples. */
const UNMERGED_SHARE = 0.05;

/** Before there is a model: alike and close in time. */
const FIRST_GUESS: Network = {
  direct: [
    ...FEATURES.map((name) => ({ cosine: 2, relativeCosine: 1, daysApart: -0.45 })[name] ?? 0),
    4,
  ],
  hidden: [],
  outputs: [],
  bound: 1,
  upwardShare: 1,
};

/**
 * Fits the model to the pairs that clustering with it meets, by turns (after DAgger: Ross, Gordon and
 * Bagnell, 2011). Each fit sees the pairs of all the rounds so far.
 */
export function fitMergeModel(
  lessons: readonly Lesson[],
  settings: TreeSettings,
  training: Training,
): Network {
  const random = seededRandom(training.seed);
  const gatherers = lessons.map((lesson) => gatherer(lesson, settings, random));
  let model = FIRST_GUESS;
  let examples: Example[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    examples = examples.concat(gatherers.flatMap((gather) => gather(model)));
    model = fitNetwork(examples, training);
  }
  return model;
}

function gatherer(
  { index, labels, weight }: Lesson,
  settings: TreeSettings,
  random: Random,
): (model: Network) => Example[] {
  const reports = finish(reportsOf(index, settings));
  const nearest = finish(nearestReports(reports, settings));
  const labelsOf = (members: number[]): Label[] =>
    members.map((report) => labels[reports.articles[report]]);
  const share = weight / labels.filter(({ story, say }) => story !== "" && !say).length;
  const levels = { ...settings.levels, wider: LOWEST_LEVEL };
  return (model) => {
    const examples: Example[] = [];
    const add = (inputs: Float64Array, own: number, other: number, clusters: Clusters): void => {
      const lesson = lessonOf(
        labelsOf(clusters.membersOf(own)),
        labelsOf(clusters.membersOf(other)),
      );
      if (lesson.weight > 0) examples.push({ inputs, ...lesson, weight: share * lesson.weight });
    };
    const logOddsOf = compile(model);
    // Each cluster's latest features with each partner that it might choose.
    const described = new Map<string, Float64Array>();
    const steps = agglomerate(
      reports,
      nearest,
      { ...settings, levels },
      {
        logOdds(features, _, own, other, clusters) {
          const logOdds = logOddsOf(features);
          if (logOdds > LOWEST_LEVEL) described.set(`${own} ${other}`, features.slice());
          if (logOdds > LOWEST_LEVEL - 1 && random() < UNMERGED_SHARE)
            add(features.slice(), own, other, clusters);
          return logOdds;
        },
        onMerge(own, other, _, clusters) {
          const features = described.get(`${own} ${other}`);
          if (features) add(features, own, other, clusters);
        },
      },
    );
    finish(steps);
    return examples;
  };
}

/**
 * The target is the share of the pairs across two clusters that are of one story. The weight is the
 * reports whose story the merge decides: those of the smaller, and more so beside a small one.
 */
export function lessonOf(a: Label[], b: Label[]): Omit<Example, "inputs"> {
  let [agreeing, labelled, judgedShare] = [0, 0, 0];
  for (const [own, other] of [
    [a, b],
    [b, a],
  ]) {
    const known = own.filter(({ story, unjudged }) => story !== "" && !unjudged.includes(story));
    for (const [
      story,
      {
        length,
        0: { say = 1 },
      },
    ] of groupBy(known, (label) => label.story)) {
      const judged = other.filter(({ unjudged }) => !unjudged.includes(story));
      if (judged.length === 0) continue;
      const share = (say * length) / own.length;
      agreeing += (share * judged.filter((label) => label.story === story).length) / judged.length;
      labelled += share;
      judgedShare += (share * judged.length) / other.length;
    }
  }
  const stake = Math.min(a.length, b.length) * (1 + 1 / Math.max(a.length, b.length));
  return { target: agreeing / (labelled || 1), weight: stake * Math.min(1, judgedShare) };
}
