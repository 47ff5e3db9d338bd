import { lastAtMost, range } from "../math/arrays";
import { fromUtf8 } from "../text/utf8";
import type { TextColumn } from "./textColumn";

/** Bytes in memory, or what core needs of a Blob. */
export type ByteSource =
  | Uint8Array<ArrayBuffer>
  | { slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> } };

/** Some bytes, from `start` up to, excluding, `end`. */
export type Stretch = { bytes: Uint8Array; start: number; end: number };

/** Rows that are read at once: each one's place among those asked for, and its first text. */
type Run = {
  from: TextColumn<ByteSource>;
  start: number;
  end: number;
  members: { i: number; first: number }[];
};

/** One read costs about as much as this many more bytes, so nearer texts are read together. */
const GAP_WORTH_READING = 256 << 10;
/** These bound the bytes in hand. Any that outlive a minor collection linger until a major one. */
const LONGEST_RUN = 1 << 20;
const READS_AT_ONCE = 8;

/** A column in parts, which may be on disk. Its rows are numbered from 0 across them all. */
export class StoredColumn {
  private readonly parts: TextColumn<ByteSource>[];
  private readonly width: number;
  private readonly firstRows = [0];

  /** @param width how many texts a row has */
  constructor(parts: TextColumn<ByteSource>[], width = 1) {
    this.parts = parts;
    this.width = width;
    for (const [i, { offsets }] of parts.entries()) {
      this.firstRows.push(this.firstRows[i] + (offsets.length - 1) / width);
    }
  }

  /** A row's part, and its place in that. */
  locate(row: number): [part: number, place: number] {
    const part = lastAtMost(this.firstRows, row);
    if (part < 0 || part === this.parts.length) throw new RangeError(`No article ${row}`);
    return [part, row - this.firstRows[part]];
  }

  /** Makes something of each row's texts. */
  async read<Made>(
    rows: readonly number[],
    make: (textAt: (k: number) => Stretch, row: number) => Made,
  ): Promise<Made[]> {
    const made: Made[] = [];
    made.length = rows.length;
    const readRun = async ({ from, start, end, members }: Run): Promise<void> => {
      const { offsets } = from;
      const bytes = await readBytes(from.bytes, start, end);
      for (const { i, first } of members) {
        const textAt = (k: number): Stretch => ({
          bytes,
          start: offsets[first + k] - start,
          end: offsets[first + k + 1] - start,
        });
        made[i] = make(textAt, rows[i]);
      }
    };
    const unread = this.runsOf(rows).values();
    await Promise.all(
      range(READS_AT_ONCE).map(async () => {
        for (const run of unread) await readRun(run);
      }),
    );
    return made;
  }

  private runsOf(rows: readonly number[]): Run[] {
    const { parts, width } = this;
    const runs: Run[] = [];
    for (const i of range(rows.length).sort((a, b) => rows[a] - rows[b])) {
      const [part, place] = this.locate(rows[i]);
      const from = parts[part];
      const start = from.offsets[place * width];
      let run = runs.at(-1);
      if (
        run?.from !== from ||
        (!(from.bytes instanceof Uint8Array) &&
          (start - run.end > GAP_WORTH_READING || start - run.start > LONGEST_RUN))
      ) {
        runs.push((run = { from, start, end: start, members: [] }));
      }
      run.end = from.offsets[(place + 1) * width];
      run.members.push({ i, first: place * width });
    }
    return runs;
  }
}

/** Of bytes in memory, it is a view. */
export async function readBytes(
  source: ByteSource,
  start: number,
  end: number,
): Promise<Uint8Array<ArrayBuffer>> {
  if (source instanceof Uint8Array) return source.subarray(start, end);
  return new Uint8Array(await source.slice(start, end).arrayBuffer());
}

export function decode({ bytes, start, end }: Stretch): string {
  return fromUtf8(bytes.subarray(start, end));
}
