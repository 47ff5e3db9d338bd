import { concatenate, groupBy, lastAtMost, range } from "../math/arrays";
import { HashTable } from "../math/hashTable";
import { fromUtf8 } from "../text/utf8";
import type { Article, ArticleDetails, Headline } from "./article";
import { type Chunk, headlineAt } from "./chunk";
import { keyAt, lanesOf } from "./keys";
import type { TextColumn } from "./textColumn";

/** What core needs of a Blob. */
export type ByteSource = {
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
};

/** One read costs about as much as this many more bytes, so nearer texts are read together. */
const GAP_WORTH_READING = 256 << 10;

/** A corpus's articles, numbered from 0 in file order. Headlines are in memory; the rest on disk. */
export class Archive {
  readonly size: number;
  readonly days: Int32Array;
  private readonly chunks: Chunk<ByteSource>[];
  private readonly firstArticles = [0];
  private numbersByKey: HashTable | undefined;

  constructor(chunks: Chunk<ByteSource>[]) {
    this.chunks = chunks;
    for (const [i, { days }] of chunks.entries()) {
      this.firstArticles.push(this.firstArticles[i] + days.length);
    }
    this.days = concatenate<Int32Array>(
      Int32Array,
      chunks.map(({ days }) => days),
    );
    this.size = this.days.length;
  }

  headline(article: number): Headline {
    const chunk = this.chunkOf(article);
    return headlineAt(this.chunks[chunk], article - this.firstArticles[chunk]);
  }

  key(article: number): string {
    const chunk = this.chunkOf(article);
    return keyAt(this.chunks[chunk].keys, article - this.firstArticles[chunk]);
  }

  /** The number of the article with this key, or −1. */
  find(key: string): number {
    const lanes = lanesOf(key);
    return lanes ? (this.numbersByKey ??= numberKeys(this.chunks)).find(...lanes) : -1;
  }

  /** Whole articles, in the order asked for. A missing id is given as the key. */
  async articles(articles: readonly number[]): Promise<Article[]> {
    const [details, texts] = await Promise.all([this.details(articles), this.texts(articles)]);
    return details.map((fields, i) => ({ ...fields, ...texts[i] }));
  }

  async texts(articles: readonly number[]): Promise<Pick<Article, "title" | "body">[]> {
    const texts = await this.read(articles, "texts", 2);
    return texts.map(([title, body]) => ({ title, body }));
  }

  /** Labels and other columns, without the cost of reading bodies. Of every article by default. */
  async details(articles: readonly number[] = range(this.size)): Promise<ArticleDetails[]> {
    const texts = await this.read(articles, "details", 1);
    return texts.map(([json], i) => {
      const details = JSON.parse(json) as ArticleDetails;
      details.id ||= this.key(articles[i]);
      return details;
    });
  }

  /** Every article in order, a chunk at a time, so that memory stays flat. */
  async *batches(): AsyncGenerator<Article[]> {
    for (const [i, { days }] of this.chunks.entries()) {
      yield await this.articles(range(days.length).map((row) => this.firstArticles[i] + row));
    }
  }

  private chunkOf(article: number): number {
    if (!(article >= 0 && article < this.size)) throw new RangeError(`No article ${article}`);
    return lastAtMost(this.firstArticles, article);
  }

  private async read(
    articles: readonly number[],
    column: "texts" | "details",
    width: number,
  ): Promise<string[][]> {
    const found = new Map<number, string[]>();
    const ascending = [...new Set(articles)].sort((a, b) => a - b);
    const reads = Array.from(groupBy(ascending, (article) => this.chunkOf(article)));
    await Promise.all(
      reads.map(async ([chunk, members]) => {
        const rows = members.map((article) => article - this.firstArticles[chunk]);
        const texts = await readRows(this.chunks[chunk][column], rows, width);
        for (const [i, article] of members.entries()) found.set(article, texts[i]);
      }),
    );
    return articles.map((article) => found.get(article) ?? []);
  }
}

/** Numbers the keys of some chunks in order. */
export function numberKeys(chunks: Chunk<unknown>[]): HashTable {
  const table = new HashTable();
  for (const { keys } of chunks) {
    for (let lane = 0; lane < keys.length; lane += 2) table.add(keys[lane], keys[lane + 1]);
  }
  return table;
}

/** Reads ascending rows of `width` texts each. */
async function readRows(
  { bytes, offsets }: TextColumn<ByteSource>,
  rows: number[],
  width: number,
): Promise<string[][]> {
  const runs: number[][] = [];
  let lastEnd = -Infinity;
  for (const row of rows) {
    if (offsets[row * width] - lastEnd > GAP_WORTH_READING) runs.push([]);
    runs[runs.length - 1].push(row);
    lastEnd = offsets[(row + 1) * width];
  }
  const texts = await Promise.all(
    runs.map(async (run) => {
      const start = offsets[run[0] * width];
      const end = offsets[(run[run.length - 1] + 1) * width];
      const read = new Uint8Array(await bytes.slice(start, end).arrayBuffer());
      const textAt = (i: number): string =>
        fromUtf8(read.subarray(offsets[i] - start, offsets[i + 1] - start));
      return run.map((row) => range(width).map((k) => textAt(row * width + k)));
    }),
  );
  return texts.flat();
}
