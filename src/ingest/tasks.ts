import { type Chunk, ChunkWriter } from "../core/corpus/chunk";
import type { TextColumn } from "../core/corpus/textColumn";
import { Counter, type Counts } from "../core/index/counter";
import { type Repeats, type Wording, findRepeats } from "../core/index/snapshot";
import { headOf } from "../formats/bytes";
import { readFile } from "../formats/readFile";
import type { FileReport, ReadOptions, SourceFile } from "../formats/reading";
import { awaitedLater, mapAhead } from "./ahead";

export type DroppedFile = SourceFile & { options: ReadOptions };

/** A file to import, and the number that it has in its corpus. */
export type FileToRead = DroppedFile & { number: number };

export type ReadStep = {
  chunk: Chunk;
  /** The files that ended since the last step. */
  finished: { number: number; size: number; options: ReadOptions; report: FileReport }[];
  /** Bytes of input used since the last step. */
  bytes: number;
};

/** The work that one member of the pool can do. */
export type Tasks = {
  /** Starts to read some files, one after another, under a ticket of the caller's choosing. */
  open(ticket: number, files: FileToRead[]): Promise<void>;
  /** Null when the files are done. `spare` is the buffer of some texts that have been counted. */
  read(ticket: number, spare?: ArrayBuffer): Promise<ReadStep | null>;
  count(this: void, texts: TextColumn): Promise<Counts>;
  findRepeats(this: void, chunks: Wording[]): Promise<Repeats>;
};

/** An import opens with a small chunk, so that counting can warm up while reading goes on. */
const FIRST_CHUNK = 256;

export function createTasks(): Tasks {
  const readers = new Map<number, { steps: AsyncGenerator<ReadStep, null>; writer: ChunkWriter }>();
  const idleWriters: ChunkWriter[] = [];
  const spares: ArrayBuffer[] = [];
  const counter = new Counter();
  return {
    async open(ticket, files) {
      const writer = idleWriters.pop() ?? new ChunkWriter();
      readers.set(ticket, {
        steps: readChunks(files, writer, spares, ticket === 0 ? FIRST_CHUNK : 0),
        writer,
      });
    },
    async read(ticket, spare) {
      if (spare) spares.push(spare);
      const reader = readers.get(ticket);
      const step = (await reader?.steps.next())?.value ?? null;
      if (reader && !step && readers.delete(ticket)) idleWriters.push(reader.writer);
      return step;
    },
    count: async (texts) => counter.count(texts),
    findRepeats: async (chunks) => findRepeats(chunks),
  };
}

/** A browser takes longer to open a small file than it takes to read its articles. */
const FILES_OPENED_AHEAD = 32;

async function* readChunks(
  files: FileToRead[],
  writer: ChunkWriter,
  spares: ArrayBuffer[],
  firstChunk: number,
): AsyncGenerator<ReadStep, null> {
  const finished: ReadStep["finished"] = [];
  let bytesOfEarlierFiles = 0;
  let bytesTold = 0;
  const step = (bytesRead: number): ReadStep => {
    const bytes = bytesOfEarlierFiles + bytesRead - bytesTold;
    bytesTold += bytes;
    return { chunk: writer.take(spares.pop()), finished: finished.splice(0), bytes };
  };
  const opened = mapAhead(files, FILES_OPENED_AHEAD, async (file) => ({
    file,
    head: awaitedLater(headOf(file.blob)),
  }));
  for await (const { file, head } of opened) {
    const batches = readFile(file, file.options, head);
    let next = await batches.next();
    for (; !next.done; next = await batches.next()) {
      for (const { article, record } of next.value.entries) {
        writer.add(article, { file: file.number, record });
        if (!writer.isFull && writer.size !== firstChunk) continue;
        firstChunk = 0;
        yield step(next.value.bytesRead);
      }
    }
    const { number, options, blob } = file;
    finished.push({ number, size: blob.size, options, report: next.value });
    bytesOfEarlierFiles += file.blob.size;
  }
  yield step(0);
  return null;
}
