import { concatenate } from "../math/arrays";
import type { Article, ArticleDetails } from "./article";
import type { Chunk } from "./chunk";
import { type ByteSource, StoredColumn, type Stretch, decode } from "./storedColumn";

export type RawTexts = Record<keyof Texts, Stretch>;

export type TextTest = (article: number, texts: RawTexts) => boolean;

export type Texts = Pick<Article, "title" | "body">;

/** The rows of some chunks, numbered from 0 across them all. */
export class Rows<Held extends Chunk<ByteSource> = Chunk<ByteSource>> {
  readonly chunks: Held[];
  readonly size: number;
  readonly days: Int32Array;
  private readonly textColumn: StoredColumn;
  private readonly detailColumn: StoredColumn;

  constructor(chunks: Held[]) {
    this.chunks = chunks;
    this.textColumn = new StoredColumn(
      chunks.map(({ texts }) => texts),
      2,
    );
    this.detailColumn = new StoredColumn(chunks.map(({ details }) => details));
    this.days = concatenate<Int32Array>(
      Int32Array,
      chunks.map(({ days }) => days),
    );
    this.size = this.days.length;
  }

  /** A row's chunk, and its place in that. */
  at(row: number): [chunk: Held, place: number] {
    const [chunk, place] = this.textColumn.locate(row);
    return [this.chunks[chunk], place];
  }

  texts(rows: readonly number[]): Promise<Texts[]> {
    return this.textColumn.read(rows, (textAt) => ({
      title: decode(textAt(0)),
      body: decode(textAt(1)),
    }));
  }

  async passing(rows: readonly number[], test: TextTest): Promise<number[]> {
    const passes = await this.textColumn.read(rows, (textAt, row) =>
      test(row, { title: textAt(0), body: textAt(1) }),
    );
    return rows.filter((_, i) => passes[i]);
  }

  details(rows: readonly number[]): Promise<ArticleDetails[]> {
    return this.detailColumn.read(
      rows,
      (textAt) => JSON.parse(decode(textAt(0))) as ArticleDetails,
    );
  }
}
