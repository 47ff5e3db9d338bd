// A zip file is an archive, or else a Word or Excel document.
import {
  BlobReader,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { type Bytes, type Chunk, bytesOfStream, itemsOf } from "../bytes";
import { decoderFor, detectEncoding } from "../decode";
import type { BinaryInput, Content } from "../format";
import { Refusal } from "../problems";

/** One read of this many bytes is much quicker than several for each of thousands of members. */
const READ_WHOLE_UP_TO = 100_000_000;

export async function open(input: BinaryInput): Promise<Content> {
  const { blob } = await input.bytes.stored();
  const source =
    blob.size > READ_WHOLE_UP_TO
      ? new BlobReader(blob)
      : new Uint8ArrayReader(new Uint8Array(await blob.arrayBuffer()));
  // Names are never used as paths, so any will do.
  const options = {
    useWebWorkers: false,
    checkSignature: true,
    filenameValidation: "tolerant",
  } as const;
  const entries = await new ZipReader(source, options).getEntries();
  const files = entries.filter((entry) => !entry.directory);
  const names = await namesOf(files);
  const members = files.map((file, at) => ({ name: names[at], open: () => bytesOf(file, input) }));

  const document = members.find(({ name }) => /^word\/document\d?\.xml$/.test(name));
  if (document) return (await import("./docx")).open(document, input);
  if (names.includes("xl/workbook.xml")) return (await import("./xlsx")).open(members, input);
  if (names.includes("[Content_Types].xml") || names.includes("META-INF/manifest.xml")) {
    throw new Refusal({ code: "unreadable", kind: "otherOffice" });
  }
  return { format: "zip", members };
}

/** Windows writes names in its own code page, and does not say which. */
async function namesOf(files: FileEntry[]): Promise<string[]> {
  const isInDoubt = (file: FileEntry): boolean =>
    !file.filenameUTF8 && file.rawFilename.some((byte) => byte > 127);
  const sample = files.filter(isInDoubt).flatMap((file) => [...file.rawFilename, 10]);
  const encoding = sample.length > 0 ? await detectEncoding(Uint8Array.from(sample)) : "utf-8";
  return files.map((file) => {
    const name = isInDoubt(file) ? decoderFor(encoding).decode(file.rawFilename) : file.filename;
    return name.replaceAll("\\", "/");
  });
}

function bytesOf(file: FileEntry, { account }: BinaryInput): Promise<Bytes> {
  if (file.encrypted) throw new Refusal({ code: "encrypted" });
  // The library refuses to unpack more than the size that is declared.
  account.unpacked(file.uncompressedSize);
  account.reached(file.offset);
  const { readable, writable } = new TransformStream<Chunk, Chunk>();
  file.getData(writable).catch((error: unknown) => writable.abort(error).catch(() => {}));
  return bytesOfStream(itemsOf(readable));
}
