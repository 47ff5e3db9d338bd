import { expect, test } from "vitest";
import { range, sum } from "../../math/arrays";
import { seededRandom } from "../../math/random";
import { tally } from "../../math/sparse";
import { GibbsSampler } from "./sampler";

const ARTICLES = [
  [0, 0, 1],
  [1, 2, 0],
];
const [WORDS, TOPICS, ALPHA, BETA] = [3, 3, 0.4, 0.3];

/** Γ(x + n) / Γ(x). */
const rising = (x: number, n: number) => range(n).reduce((product, i) => product * (x + i), 1);

/** The posterior of each table of word-topic counts, from the joint probability of every assignment. */
function exactPosterior() {
  const tokens = ARTICLES.flatMap((words, article) => words.map((word) => ({ word, article })));
  const posterior = new Map<string, number>();
  for (const code of range(TOPICS ** tokens.length)) {
    const byWord = range(WORDS * TOPICS).fill(0);
    const byArticle = range(ARTICLES.length * TOPICS).fill(0);
    const sizes = range(TOPICS).fill(0);
    for (const [i, { word, article }] of tokens.entries()) {
      const topic = Math.floor(code / TOPICS ** i) % TOPICS;
      byWord[word * TOPICS + topic]++;
      byArticle[article * TOPICS + topic]++;
      sizes[topic]++;
    }
    const joint = [
      ...byWord.map((count) => rising(BETA, count)),
      ...byArticle.map((count) => rising(ALPHA, count)),
      ...sizes.map((size) => 1 / rising(WORDS * BETA, size)),
    ].reduce((a, b) => a * b);
    posterior.set(byWord.join(), (posterior.get(byWord.join()) ?? 0) + joint);
  }
  const total = sum(posterior.values());
  return new Map(Array.from(posterior, ([state, joint]) => [state, joint / total]));
}

test("in the long run it visits each state as often as the exact posterior says", () => {
  const sampler = new GibbsSampler(tally(ARTICLES), WORDS, TOPICS, seededRandom(1));
  sampler.start(Int32Array.of(2));
  const sweeps = 200_000;
  const visits = new Map<string, number>();
  for (let sweep = 0; sweep < sweeps; sweep++) {
    sampler.sweep({ alpha: ALPHA, beta: BETA });
    const counts = new Float32Array(WORDS * TOPICS);
    sampler.addCountsTo(counts);
    const state = counts.join();
    visits.set(state, (visits.get(state) ?? 0) + 1);
  }
  const exact = exactPosterior();
  expect([...visits.keys()].sort()).toEqual([...exact.keys()].sort());
  const gaps = Array.from(exact, ([state, p]) => Math.abs(p - (visits.get(state) ?? 0) / sweeps));
  expect(sum(gaps) / 2).toBeLessThan(0.02);
}, 30_000);
