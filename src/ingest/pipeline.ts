import { type Chunk, subsetOf } from "../core/corpus/chunk";
import type { TextColumn } from "../core/corpus/textColumn";
import type { Counts } from "../core/index/counter";
import type { Snapshot, SnapshotBuilder } from "../core/index/snapshot";
import { range } from "../core/math/arrays";
import type { HashTable } from "../core/math/hashTable";
import { awaitedLater, mapAhead, pullAhead } from "./ahead";
import { fault } from "./faults";
import { MOST_ARTICLES } from "./limits";
import type { FileToRead, ReadStep, Tasks } from "./tasks";

/** Small files are read together up to this size, so that a folder does not make a chunk a file. */
const GROUP_BYTES = 4 << 20;
const CHUNKS_READ_AHEAD = 3;

export type ImportedFile = ReadStep["finished"][number] & {
  /** How many of the records that the report counts as kept were in the corpus already. */
  alreadyStored: number;
};

export type NewArticles = { chunk: Chunk<Blob>; finished: ImportedFile[]; bytes: number };

/**
 * Reads files on a pool, and yields their chunks in file order whatever the size of the pool.
 * @param known the keys that the corpus holds; new ones are added
 */
export async function* readNewChunks(
  files: FileToRead[],
  pool: Tasks[],
  known: HashTable,
): AsyncGenerator<Omit<NewArticles, "chunk"> & { chunk: Chunk }> {
  const repeats = new Map<number, number>();
  for await (const { chunk, finished, bytes } of readInOrder(files, pool)) {
    const fresh = range(chunk.days.length).filter((row) => {
      const before = known.size;
      if (known.add(chunk.keys[2 * row], chunk.keys[2 * row + 1]) === before) return true;
      const file = chunk.origins[2 * row];
      repeats.set(file, (repeats.get(file) ?? 0) + 1);
      return false;
    });
    if (known.size > MOST_ARTICLES) {
      const most = MOST_ARTICLES.toLocaleString("en");
      throw fault("CorpusFull", `A corpus holds at most ${most} articles. Give fewer files.`);
    }
    yield {
      chunk: fresh.length === chunk.days.length ? chunk : subsetOf(chunk, fresh),
      finished: finished.map((file) => ({ ...file, alreadyStored: repeats.get(file.number) ?? 0 })),
      bytes,
    };
  }
}

/** `readNewChunks`, with each chunk counted on the pool and ready to store. */
export function importFiles(
  files: FileToRead[],
  pool: Tasks[],
  known: HashTable,
): AsyncGenerator<NewArticles & { counts: Counts }> {
  // Each member that reads or counts must first warm up to it, so each does only one of the two.
  const readers = pool.slice(0, Math.ceil(pool.length / 2));
  const count = countOnPool(pool.slice(Math.floor(pool.length / 2)));
  return mapAhead(readNewChunks(files, readers, known), pool.length + 2, async (step) => {
    // The Blobs take their copy first, since counting moves the bytes to another thread.
    const chunk = withBlobs(step.chunk);
    return { ...step, chunk, counts: await count(step.chunk.texts) };
  });
}

/** Gives each chunk to the member with the fewest chunks to count. */
export function countOnPool(pool: Tasks[]): (texts: TextColumn) => Promise<Counts> {
  const loads = pool.map(() => 0);
  return async (texts) => {
    const member = loads.lastIndexOf(Math.min(...loads));
    loads[member]++;
    const counts = await pool[member].count(texts);
    loads[member]--;
    return counts;
  };
}

export async function finishOnPool(builder: SnapshotBuilder, pool: Tasks[]): Promise<Snapshot> {
  const repeats = awaitedLater(pool[0].findRepeats(builder.wording));
  const join = builder.weighWords();
  return join(await repeats);
}

export function withBlobs(chunk: Chunk): Chunk<Blob> {
  const asBlob = ({ bytes, offsets }: TextColumn): TextColumn<Blob> => ({
    bytes: new Blob([bytes]),
    offsets,
  });
  return { ...chunk, details: asBlob(chunk.details), texts: asBlob(chunk.texts) };
}

export async function inMemory(chunk: Chunk<Blob>): Promise<Chunk> {
  const loaded = async ({ bytes, offsets }: TextColumn<Blob>): Promise<TextColumn> => ({
    bytes: new Uint8Array(await bytes.arrayBuffer()),
    offsets,
  });
  return { ...chunk, details: await loaded(chunk.details), texts: await loaded(chunk.texts) };
}

async function* readInOrder(files: FileToRead[], pool: Tasks[]): AsyncGenerator<ReadStep> {
  const groups = groupSmallFiles(files);
  const whenFree = pool.map(() => Promise.resolve());
  const start = (ticket: number): AsyncIterable<ReadStep> => {
    const turn = ticket % pool.length;
    const opened = whenFree[turn].then(() => pool[turn].open(ticket, groups[ticket]));
    let free: () => void;
    whenFree[turn] = new Promise((resolve) => (free = resolve));
    return pullAhead(async () => {
      await opened;
      const step = await pool[turn].read(ticket);
      if (!step) free();
      return step;
    }, CHUNKS_READ_AHEAD);
  };
  // Each member has its next files waiting, so that it goes on while its last chunks are counted.
  const readers = range(Math.min(2 * pool.length, groups.length)).map(start);
  for (let ticket = 0; ticket < groups.length; ticket++) {
    yield* readers[ticket];
    if (readers.length < groups.length) readers.push(start(readers.length));
  }
}

function groupSmallFiles(files: FileToRead[]): FileToRead[][] {
  const groups: FileToRead[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.blob.size > GROUP_BYTES) {
      groups.push([]);
      bytes = 0;
    }
    groups[groups.length - 1].push(file);
    bytes += file.blob.size;
  }
  return groups;
}
