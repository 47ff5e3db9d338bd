import { type Chunk, bytesOfStream, through } from "../bytes";
import type { BinaryInput, Content } from "../format";
import { Refusal } from "../problems";

export function open(input: BinaryInput): Content {
  const name = input.name.replace(/\.gz$/i, "");
  return { format: "gzip", members: [{ name, open: () => bytesOfStream(inflate(input)) }] };
}

async function* inflate({ bytes, account }: BinaryInput): AsyncGenerator<Chunk> {
  const source = await bytes.stored();
  let delivered = 0;
  try {
    for await (const chunk of through(new DecompressionStream("gzip"), source.chunks())) {
      account.unpacked(chunk.length);
      delivered += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Browsers stop at the end of the first part of a file that was appended to, and drop what
    // they had in hand when a file is cut off. A slower decoder goes on from there.
    for await (const chunk of inflateInParts(source.chunks(), error)) {
      const fresh = chunk.subarray(Math.min(delivered, chunk.length));
      delivered -= chunk.length - fresh.length;
      account.unpacked(fresh.length);
      if (fresh.length > 0) yield fresh;
    }
  }
}

/** @param complaint the native decoder's, which stands if the file has only one part after all */
async function* inflateInParts(
  chunks: AsyncIterable<Chunk>,
  complaint: unknown,
): AsyncGenerator<Chunk> {
  const { Gunzip, FlateErrorCode } = await import("fflate");
  const ready: Chunk[] = [];
  const gunzip = new Gunzip((chunk) => ready.push(chunk));
  let hasParts = false;
  gunzip.onmember = () => (hasParts = true);
  try {
    for await (const chunk of chunks) {
      gunzip.push(chunk);
      yield* ready.splice(0);
    }
    gunzip.push(new Uint8Array(0), true);
  } catch (error) {
    yield* ready.splice(0);
    const isCutOff = (error as { code?: number }).code === FlateErrorCode.UnexpectedEOF;
    throw isCutOff ? new Refusal({ code: "cutOff" }) : error;
  }
  yield* ready;
  if (!hasParts) throw complaint;
}
