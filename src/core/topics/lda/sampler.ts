import { accumulateInPlace } from "../../math/arrays";
import type { Random } from "../../math/random";
import { rowCount } from "../../math/sparse";
import type { Bags } from "../bags";

const TOPIC_BITS = 8;
const TOPIC_MASK = (1 << TOPIC_BITS) - 1;
/** One more token, in a packed (count, topic) entry. */
const ONE = 1 << TOPIC_BITS;

export const MOST_TOPICS = 200;

/** The symmetric Dirichlet priors of articles' topics and of topics' words. */
export type Priors = { alpha: number; beta: number };

/**
 * Repeats of one word in one article past this say nothing new, and would cost a draw each. It also
 * keeps the counts of 40,000 articles within the 23 bits of an entry.
 */
const MOST_REPEATS = 200;

/**
 * Collapsed Gibbs sampling for LDA (Griffiths and Steyvers, 2004). A token of word w in article d
 * takes topic k with probability proportional to
 *
 *   (n_wk + β) · weight_k,  where weight_k = (n_dk + α) / (n_k + Vβ)
 *
 * and no count includes the token itself. A draw costs as much as the word has topics, not K: each
 * word lists only its own topics, and Σ weight_k is kept up to date for the β part. An article's
 * repeats of a word share one sum, and a token that keeps its topic writes nothing.
 */
export class GibbsSampler {
  /** n_k. */
  private readonly topicSizes: Int32Array;
  private readonly bags: Bags;
  private readonly wordCount: number;
  private readonly random: Random;
  /** Where each article's tokens start in `topics`. */
  private readonly tokenStarts: Uint32Array;
  private readonly topics: Uint8Array;
  /** Each word's (n_wk, k) entries, highest count first, then at least one 0. */
  private readonly lists: Int32Array;
  private readonly listStarts: Uint32Array;
  /** n_dk of the article in hand. */
  private readonly inArticle: Int32Array;
  private readonly weights: Float64Array;
  /** What each weight would be with one token fewer. */
  private readonly weightsWithout: Float64Array;
  private alpha = 0;
  /** The leading articles, whose tokens have topics. */
  private admitted = 0;

  constructor(bags: Bags, wordCount: number, topicCount: number, random: Random) {
    if (!(topicCount >= 1 && topicCount <= MOST_TOPICS)) {
      throw new RangeError(`The number of topics must be from 1 to ${MOST_TOPICS}.`);
    }
    this.bags = bags;
    this.wordCount = wordCount;
    this.random = random;
    this.tokenStarts = new Uint32Array(bags.offsets.length);
    const tokensOfWord = new Uint32Array(wordCount + 1);
    for (let row = 0; row < rowCount(bags); row++) {
      for (let at = bags.offsets[row]; at < bags.offsets[row + 1]; at++) {
        const repeats = Math.min(bags.values[at], MOST_REPEATS);
        this.tokenStarts[row + 1] += repeats;
        tokensOfWord[bags.columns[at] + 1] += repeats;
      }
    }
    this.listStarts = tokensOfWord.map((tokens) => Math.min(tokens, topicCount) + 1);
    accumulateInPlace(this.tokenStarts);
    accumulateInPlace(this.listStarts);
    this.topics = new Uint8Array(this.tokenStarts[rowCount(bags)]);
    this.lists = new Int32Array(this.listStarts[wordCount]);
    this.topicSizes = new Int32Array(topicCount);
    this.inArticle = new Int32Array(topicCount);
    this.weights = new Float64Array(topicCount);
    this.weightsWithout = new Float64Array(topicCount);
  }

  /** Before any sweep: puts every token of each leading article in the topic given for it. */
  start(topicOfArticle: Int32Array): void {
    const { offsets, columns, values } = this.bags;
    for (const [row, topic] of topicOfArticle.entries()) {
      const [first, end] = this.tokenStarts.subarray(row, row + 2);
      this.topics.fill(topic, first, end);
      this.topicSizes[topic] += end - first;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        const list = this.listStarts[columns[at]];
        for (let i = Math.min(values[at], MOST_REPEATS); i > 0; i--) raise(this.lists, list, topic);
      }
    }
    this.admitted = topicOfArticle.length;
  }

  /** Redraws every token of the first `articles` articles. Those met for the first time join in. */
  sweep({ alpha, beta }: Priors, articles = rowCount(this.bags)): void {
    this.alpha = alpha;
    for (let row = 0; row < articles; row++) this.redraw(row, beta, row >= this.admitted);
    this.admitted = Math.max(this.admitted, articles);
  }

  /** Adds n_wk to `sums[w · K + k]`. */
  addCountsTo(sums: Float32Array): void {
    const { lists, listStarts, topicSizes } = this;
    for (let word = 0; word < this.wordCount; word++) {
      for (let at = listStarts[word]; lists[at] !== 0; at++) {
        sums[word * topicSizes.length + (lists[at] & TOPIC_MASK)] += lists[at] >> TOPIC_BITS;
      }
    }
  }

  private redraw(row: number, beta: number, isNew: boolean): void {
    const { lists, listStarts, topics, inArticle, weights, weightsWithout, random } = this;
    const { offsets, columns, values } = this.bags;
    const smoothing = this.wordCount * beta;
    let token = this.tokenStarts[row];
    inArticle.fill(0);
    if (!isNew) for (let i = token; i < this.tokenStarts[row + 1]; i++) inArticle[topics[i]]++;
    let weightSum = 0;
    for (let topic = 0; topic < weights.length; topic++) {
      this.move(topic, 0, smoothing);
      weightSum += weights[topic];
    }

    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const list = listStarts[columns[at]];
      /** Σ n_wk · weight_k, with the token in hand still counted. */
      let listSum = 0;
      for (let i = list, entry = lists[i]; entry !== 0; entry = lists[++i]) {
        listSum += (entry >> TOPIC_BITS) * weights[entry & TOPIC_MASK];
      }
      for (const last = token + Math.min(values[at] | 0, MOST_REPEATS); token < last; token++) {
        let draw: number;
        let old = -1;
        if (isNew) {
          draw = random() * (listSum + beta * weightSum);
        } else {
          old = topics[token];
          let place = list;
          while ((lists[place] & TOPIC_MASK) !== old) place++;
          const count = lists[place] >> TOPIC_BITS;
          const leave = listSum + beta * weightSum - (count + beta) * weights[old];
          draw = random() * (leave + (count - 1 + beta) * weightsWithout[old]);
          if (draw >= leave) continue;
          listSum -= count * weights[old];
          weightSum -= weights[old];
          this.move(old, -1, smoothing);
          listSum += (count - 1) * weights[old];
          weightSum += weights[old];
          lower(lists, place);
        }
        const topic = this.topicAt(draw, list, old, beta);
        const count = raise(lists, list, topic);
        topics[token] = topic;
        listSum -= (count - 1) * weights[topic];
        weightSum -= weights[topic];
        this.move(topic, 1, smoothing);
        listSum += count * weights[topic];
        weightSum += weights[topic];
      }
    }
  }

  /** The topic on which a draw lands, passing over `skipped`: first in the word's list, then in β. */
  private topicAt(draw: number, list: number, skipped: number, beta: number): number {
    const { lists, weights } = this;
    for (let i = list, entry = lists[i]; entry !== 0; entry = lists[++i]) {
      const topic = entry & TOPIC_MASK;
      if (topic === skipped) continue;
      draw -= (entry >> TOPIC_BITS) * weights[topic];
      if (draw < 0) return topic;
    }
    for (let topic = 0; topic < weights.length; topic++) {
      if (topic === skipped) continue;
      draw -= beta * weights[topic];
      if (draw < 0) return topic;
    }
    // Only rounding leads here.
    return Math.max(skipped, 0);
  }

  /** Changes how many of the article's tokens a topic has, and brings its weights up to date. */
  private move(topic: number, change: number, smoothing: number): void {
    const inArticle = (this.inArticle[topic] += change) + this.alpha;
    const inCorpus = (this.topicSizes[topic] += change) + smoothing;
    this.weights[topic] = inArticle / inCorpus;
    this.weightsWithout[topic] = (inArticle - 1) / (inCorpus - 1);
  }
}

/** Takes a token from the entry at `place`, keeping its list in order. */
function lower(lists: Int32Array, place: number): void {
  const entry = lists[place] < 2 * ONE ? 0 : lists[place] - ONE;
  for (; lists[place + 1] > entry; place++) lists[place] = lists[place + 1];
  lists[place] = entry;
}

/** Gives a token to a topic in the list that starts at `list`. Returns the new count. */
function raise(lists: Int32Array, list: number, topic: number): number {
  let place = list;
  while (lists[place] !== 0 && (lists[place] & TOPIC_MASK) !== topic) place++;
  const entry = (lists[place] | topic) + ONE;
  for (; place > list && lists[place - 1] < entry; place--) lists[place] = lists[place - 1];
  lists[place] = entry;
  return entry >> TOPIC_BITS;
}
