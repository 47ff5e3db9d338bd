import { concatenate } from "../core/math/arrays";
import { checkWholeFileSize } from "./limits";

export type Chunk = Uint8Array<ArrayBuffer>;

/** The content of a file or an archive's member. It can be gone through only once. */
export type Bytes = {
  /** The start, from which the format and the encoding are told. */
  head: Chunk;
  /** From the start. */
  chunks(): AsyncIterable<Chunk>;
  /** Instead of `chunks`, for formats that are not read once from front to back. */
  stored(): Promise<StoredBytes>;
};
export type StoredBytes = Bytes & { blob: Blob };

const HEAD_BYTES = 2 << 20;

async function read(part: Blob): Promise<Chunk> {
  return new Uint8Array(await part.arrayBuffer());
}

export function headOf(blob: Blob): Promise<Chunk> {
  return read(blob.size > HEAD_BYTES ? blob.slice(0, HEAD_BYTES) : blob);
}

export async function bytesOfBlob(
  blob: Blob,
  onProgress?: (bytesRead: number) => void,
  reading = headOf(blob),
): Promise<StoredBytes> {
  const head = await reading;
  async function* chunks(): AsyncGenerator<Chunk> {
    for (let start = 0; start < blob.size; start += HEAD_BYTES) {
      const block = start === 0 ? head : await read(blob.slice(start, start + HEAD_BYTES));
      let position = start;
      for (const piece of piecesOf(block)) {
        onProgress?.((position += piece.length));
        yield piece;
      }
    }
  }
  const bytes: StoredBytes = { head, chunks, blob, stored: async () => bytes };
  return bytes;
}

export async function bytesOfStream(stream: AsyncIterable<Chunk>): Promise<Bytes> {
  const rest = stream[Symbol.asyncIterator]();
  const opening: Chunk[] = [];
  // What came before a fault is still read, so the fault is kept until then.
  let fault: unknown;
  try {
    for (let size = 0; size < HEAD_BYTES;) {
      const next = await rest.next();
      if (next.done) break;
      opening.push(next.value);
      size += next.value.length;
    }
  } catch (error) {
    if (opening.length === 0) throw error;
    fault = error;
  }
  // Cut to a fixed length, so that nothing depends on how a platform sizes its chunks.
  const joined = concatenate(Uint8Array, opening);
  async function* chunks(): AsyncGenerator<Chunk> {
    try {
      yield* piecesOf(joined);
      if (fault) throw fault;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return {
    head: joined.subarray(0, HEAD_BYTES),
    chunks,
    stored: async () => bytesOfBlob(new Blob(await gather(chunks()))),
  };
}

/** Holds a whole file's pieces in memory, within the limit on that. */
export async function gather<T extends { length: number }>(pieces: AsyncIterable<T>): Promise<T[]> {
  const gathered: T[] = [];
  let size = 0;
  for await (const piece of pieces) {
    checkWholeFileSize((size += piece.length));
    gathered.push(piece);
  }
  return gathered;
}

/** Safari cannot iterate over a stream. Leaving early cancels it. */
export async function* itemsOf<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Pipes chunks through a transform, and fails if they do. */
export function through<T>(
  { readable, writable }: { readable: ReadableStream<T>; writable: WritableStream<Chunk> },
  chunks: AsyncIterable<Chunk>,
): AsyncIterable<T> {
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    // Each write is awaited, because Node's streams would otherwise take in the whole file at once.
    for await (const chunk of chunks) await writer.write(chunk);
    await writer.close();
  };
  feed()
    .catch((error: unknown) => writer.abort(error))
    .catch(() => {});
  return itemsOf(readable);
}

/** Small pieces stay in the processor's cache, and bound what one of them can unpack to. */
function* piecesOf(block: Chunk): Generator<Chunk> {
  const size = 1 << 17;
  for (let start = 0; start < block.length; start += size) {
    yield block.subarray(start, start + size);
  }
}
