import { batchesOf, groupBy, range } from "../math/arrays";
import {
  type Article,
  type ArticleDetails,
  type Headline,
  joinDetails,
  sectionOf,
} from "./article";
import { type Chunk, hasTextAt, headlineAt } from "./chunk";
import { KeyMap, keyAt, lanesAt, lanesOf } from "./keys";
import { Rows, type TextTest, type Texts } from "./rows";
import type { ByteSource } from "./storedColumn";

/** Where an article stood in its outlet, which tells news from comment. */
export type Placement = { url: string; section: string };

/**
 * A corpus's articles as the algorithms see them: numbered from 0 in file order, and without labels.
 * Headlines are in memory, and the rest on disk.
 */
export type Archive = {
  readonly size: number;
  readonly days: Int32Array;
  headline(article: number): Headline;
  key(article: number): string;
  keys(articles: Iterable<number>): string[];
  /** The article that has this key, or had it, or −1. */
  find(key: string): number;
  /** Passes over keys that find nothing. */
  findAll(keys: readonly string[]): number[];
  texts(articles: readonly number[]): Promise<Texts[]>;
  /** Those whose texts pass a test, which gets each as it is read, not yet decoded. */
  passing(articles: readonly number[], test: TextTest): Promise<number[]>;
  placements(articles: readonly number[]): Promise<Placement[]>;
};

/** What else stands for the listed articles: see `arrangement.ts`. */
export type Folds = {
  chunks: Chunk<ByteSource>[];
  /** The article that each row of `chunks` is folded into. */
  articles: Int32Array;
  /** The keys that records had before a correction, and the article of each now, or −1. */
  former: { keys: Int32Array; articles: Int32Array };
};

export type Version = Texts & Pick<Article, "date">;

const NONE = new Int32Array(0);
const NO_FOLDS: Folds = { chunks: [], articles: NONE, former: { keys: NONE, articles: NONE } };

/** An archive with every column. It is for scoring, for export, and for columns that the user names. */
export class LabelledArchive implements Archive {
  readonly size: number;
  readonly days: Int32Array;
  private readonly listed: Rows;
  private readonly folded: Rows;
  private readonly folds: Folds;
  private readonly foldedRows: Map<number, number[]>;
  private byKey: KeyMap | undefined;
  private byId: Map<string, number[]>[] | undefined;

  constructor(chunks: Chunk<ByteSource>[], folds = NO_FOLDS) {
    this.listed = new Rows(chunks);
    this.folded = new Rows(folds.chunks);
    this.folds = folds;
    this.foldedRows = groupBy(range(folds.articles.length), (row) => folds.articles[row]);
    this.size = this.listed.size;
    this.days = this.listed.days;
  }

  /** The same articles, with no way to their labels. */
  withoutLabels(): Archive {
    return {
      size: this.size,
      days: this.days,
      headline: (article) => this.headline(article),
      key: (article) => this.key(article),
      keys: (articles) => this.keys(articles),
      find: (key) => this.find(key),
      findAll: (keys) => this.findAll(keys),
      texts: (articles) => this.texts(articles),
      passing: (articles, test) => this.passing(articles, test),
      placements: (articles) => this.placements(articles),
    };
  }

  headline(article: number): Headline {
    const headline = headlineAt(...this.listed.at(article));
    for (const row of this.foldedInto(article)) {
      const other = headlineAt(...this.folded.at(row));
      headline.id ||= other.id;
      headline.source ||= other.source;
    }
    headline.id ||= headline.key;
    return headline;
  }

  key(article: number): string {
    const [{ keys }, place] = this.listed.at(article);
    return keyAt(keys, place);
  }

  keys(articles: Iterable<number>): string[] {
    return Array.from(articles, (article) => this.key(article));
  }

  find(key: string): number {
    return (this.byKey ??= this.mapKeys()).get(lanesOf(key));
  }

  findAll(keys: readonly string[]): number[] {
    return [...new Set(keys.map((key) => this.find(key)))].filter((article) => article >= 0);
  }

  /** The articles that go by an id. Failing that, those that any file gave it to, or whose key it is. */
  withId(id: string): number[] {
    const { articles } = this.folds;
    this.byId ??= [
      groupBy(range(this.size), (article) => this.headline(article).id),
      groupBy(range(articles.length), (row) => headlineAt(...this.folded.at(row)).id),
    ];
    const [own, rows] = this.byId.map((byId) => byId.get(id));
    return own ?? (rows ? [...new Set(rows.map((row) => articles[row]))] : this.findAll([id]));
  }

  texts(articles: readonly number[]): Promise<Texts[]> {
    return this.listed.texts(articles);
  }

  passing(articles: readonly number[], test: TextTest): Promise<number[]> {
    return this.listed.passing(articles, test);
  }

  async placements(articles: readonly number[]): Promise<Placement[]> {
    const details = await this.details(articles);
    return details.map((each) => ({ url: each.url, section: sectionOf(each) }));
  }

  /** Whole articles, in the order asked for. A missing id is given as the key. */
  async articles(articles: readonly number[]): Promise<Article[]> {
    const [details, texts] = await Promise.all([this.details(articles), this.texts(articles)]);
    return details.map((fields, i) => ({ ...fields, ...texts[i] }));
  }

  /** Labels and other columns, without the cost of reading bodies. Of every article by default. */
  async details(articles: readonly number[] = range(this.size)): Promise<ArticleDetails[]> {
    const [own, others] = await Promise.all([
      this.listed.details(articles),
      this.folded.details(articles.flatMap((article) => this.foldedInto(article))),
    ]);
    let next = 0;
    return articles.map((article, i) => {
      const details = this.foldedInto(article).reduce(
        (joined) => joinDetails(joined, others[next++]),
        own[i],
      );
      details.id ||= this.key(article);
      return details;
    });
  }

  /** The texts that a page had before it was revised, in file order. */
  async earlierVersions(article: number): Promise<Version[]> {
    const rows = this.foldedInto(article).filter((row) => hasTextAt(...this.folded.at(row)));
    return (await this.folded.texts(rows)).map((texts, i) => ({
      ...texts,
      date: headlineAt(...this.folded.at(rows[i])).date,
    }));
  }

  /** Every article in order, some at a time, so that memory stays flat. */
  async *batches(): AsyncGenerator<Article[]> {
    // So few that their texts die young, which spares the garbage collector.
    for (const batch of batchesOf(range(this.size), 128)) yield await this.articles(batch);
  }

  private foldedInto(article: number): readonly number[] {
    return this.foldedRows.get(article) ?? [];
  }

  private mapKeys(): KeyMap {
    const { articles, former } = this.folds;
    const byKey = new KeyMap();
    const addAll = (chunks: { keys: Int32Array }[], articleOf: (row: number) => number): void => {
      let row = 0;
      for (const { keys } of chunks) {
        for (let i = 0; 2 * i < keys.length; i++) byKey.add(lanesAt(keys, i), articleOf(row++));
      }
    };
    addAll(this.listed.chunks, (row) => row);
    addAll(this.folded.chunks, (row) => articles[row] ?? -1);
    addAll([former], (row) => former.articles[row]);
    return byKey;
  }
}
