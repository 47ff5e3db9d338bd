import { type Hash, hashBytes, mixHigh, mixLow } from "../math/hash";
import { HashTable } from "../math/hashTable";
import type { Article, ArticleDetails, Headline } from "./article";
import { dayOf } from "./days";
import { keyAt } from "./keys";
import { type TextColumn, TextColumnWriter, textAt } from "./textColumn";

/** A posting has 11 bits for the row. */
const CHUNK_ARTICLES = 2048;
const CHUNK_BYTES = 16 << 20;

/** An immutable run of articles, in columns. `Bytes` holds the two columns that stay on disk. */
export type Chunk<Bytes = Uint8Array<ArrayBuffer>> = {
  /** Two lanes an article. */
  keys: Int32Array;
  days: Int32Array;
  /** Two numbers an article: its file in the corpus, and its record in that file. */
  origins: Uint32Array;
  /** JSON: [id, title or opening, date, source]. */
  headlines: TextColumn;
  /** JSON: ArticleDetails. */
  details: TextColumn<Bytes>;
  /** Two texts an article: title and body. */
  texts: TextColumn<Bytes>;
};

export type Origin = { file: number; record: number };

export class ChunkWriter {
  private keys: number[] = [];
  private days: number[] = [];
  private origins: number[] = [];
  private readonly headlines = new TextColumnWriter();
  private readonly details = new TextColumnWriter();
  private readonly texts = new TextColumnWriter();
  private file = -1;
  private recordsInFile = new HashTable();
  private repeatsInFile: number[] = [];

  get size(): number {
    return this.days.length;
  }

  get isFull(): boolean {
    const bytes = this.texts.byteLength + this.details.byteLength;
    return this.size === CHUNK_ARTICLES || bytes >= CHUNK_BYTES;
  }

  /** A file's articles must come together and in order. One that has a key already keeps it. */
  add(article: Article, { file, record }: Origin, key?: Hash): void {
    const { id, title, body, date, source, url, story, category, unjudged, extra } = article;
    const details: ArticleDetails = { id, date, source, url, story, category, unjudged, extra };
    let hash = hashBytes(this.details.add(JSON.stringify(details)));
    hash = hashBytes(this.texts.add(title), hash);
    hash = hashBytes(this.texts.add(body), hash);
    this.keys.push(...(key ?? this.keyOf(hash, file)));
    this.headlines.add(JSON.stringify([id, opening(title || body), date, source]));
    this.days.push(dayOf(date));
    this.origins.push(file, record);
  }

  /**
   * Hands over the articles so far, and starts the next chunk.
   * @param spare the buffer of an earlier chunk's texts: fresh memory is slow to touch
   */
  take(spare?: ArrayBuffer): Chunk {
    const headlines = this.headlines.take();
    return {
      keys: Int32Array.from(this.keys.splice(0)),
      days: Int32Array.from(this.days.splice(0)),
      origins: Uint32Array.from(this.origins.splice(0)),
      // Storing a view would store all of its buffer.
      headlines: { ...headlines, bytes: headlines.bytes.slice() },
      details: this.details.take(),
      texts: this.texts.take(spare),
    };
  }

  private keyOf([low, high]: Hash, file: number): Hash {
    if (file !== this.file) {
      this.file = file;
      this.recordsInFile = new HashTable();
      this.repeatsInFile = [];
    }
    const record = this.recordsInFile.add(low, high);
    const repeats = this.repeatsInFile[record] ?? 0;
    this.repeatsInFile[record] = repeats + 1;
    return [mixLow(low, repeats), mixHigh(high, repeats)];
  }
}

const LONGEST_HEADLINE = 240;

function opening(text: string): string {
  if (text.length <= LONGEST_HEADLINE) return text;
  return `${text.slice(0, LONGEST_HEADLINE).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, "")}…`;
}

export function headlineAt({ headlines, keys }: Chunk<unknown>, row: number): Headline {
  type Stored = [id: string, title: string, date: string | null, source: string];
  const [id, title, date, source] = JSON.parse(textAt(headlines, row)) as Stored;
  const key = keyAt(keys, row);
  return { key, id: id || key, title, date, source };
}

export function articleAt(chunk: Chunk, row: number): Article {
  const details = JSON.parse(textAt(chunk.details, row)) as ArticleDetails;
  return {
    ...details,
    title: textAt(chunk.texts, 2 * row),
    body: textAt(chunk.texts, 2 * row + 1),
  };
}

export function originAt({ origins }: Chunk<unknown>, row: number): Origin {
  return { file: origins[2 * row], record: origins[2 * row + 1] };
}

/** A chunk of some of the rows, under the same keys. */
export function subsetOf(chunk: Chunk, rows: number[]): Chunk {
  const writer = new ChunkWriter();
  for (const row of rows) {
    const key: Hash = [chunk.keys[2 * row], chunk.keys[2 * row + 1]];
    writer.add(articleAt(chunk, row), originAt(chunk, row), key);
  }
  return writer.take();
}
