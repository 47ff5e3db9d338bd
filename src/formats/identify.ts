// Formats are told apart by content. Each reader, and so its library, is loaded when first needed.
import { addOnce } from "./account";
import type { Chunk } from "./bytes";
import { decode, decoderFor, detectEncoding, tidied, tidy } from "./decode";
import type { BinaryInput, Found, Member, Reader, TextInput } from "./format";
import { Refusal, type UnreadableKind } from "./problems";
import { looksLikeCsv, readCsv } from "./readers/csv";
import { unpackGzip } from "./readers/gzip";
import { looksLikeJson, readJson } from "./readers/json";
import { looksLikeJsonLines, readJsonLines } from "./readers/jsonLines";
import type { FormatName } from "./reading";

export type Content =
  | { format: FormatName; records: AsyncIterable<Found[]> }
  | { format: FormatName; members: AsyncIterable<Member> };

type TextFormat = {
  format: FormatName;
  fits(opening: string, name: string): boolean;
  load(): Promise<{ read: Reader<TextInput> }>;
};

// oxlint-disable no-control-regex
/** Signatures are matched against the first bytes, taken one character a byte. */
const UNREADABLE: [RegExp, UnreadableKind][] = [
  [/^%PDF-/, "pdf"],
  [/^(\xef\xbb\xbf)?\{\\rtf/, "rtf"],
  [/^\xd0\xcf\x11\xe0/, "oldOffice"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0\0)/s, "picture"],
  [/^.{4}ftyp(heic|heix|mif1|avif)/s, "picture"],
  [/^(7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|..-lh\d-)/s, "otherArchive"],
];
const GZIP = /^\x1f\x8b/;
// oxlint-enable no-control-regex

const TEXT_FORMATS: TextFormat[] = [
  { format: "csv", fits: looksLikeCsv, load: async () => ({ read: readCsv }) },
];

export async function identify(input: BinaryInput): Promise<Content> {
  const { head } = input.bytes;
  if (head.length === 0) throw new Refusal({ code: "emptyFile" });
  const signature = String.fromCharCode(...head.subarray(0, 264));
  if (GZIP.test(signature)) return { format: "gzip", members: unpackGzip(input) };
  const kind = UNREADABLE.find(([pattern]) => pattern.test(signature))?.[1];
  if (kind) throw new Refusal({ code: "unreadable", kind });
  return identifyText(input);
}

async function identifyText({ bytes, ...input }: BinaryInput): Promise<Content> {
  const { options, account, name } = input;
  const encoding =
    options.encoding ?? (isStandardJson(bytes.head) ? "utf-8" : await detectEncoding(bytes.head));
  const decoder = decoderFor(encoding);
  const start = decoderFor(encoding).decode(bytes.head, { stream: true });
  if (isBinary(start)) throw new Refusal({ code: "unreadable", kind: "binary" });
  if (!/\S/.test(start)) throw new Refusal({ code: "emptyFile" });
  addOnce(account.report.encodings, decoder.encoding);
  const text = decode(bytes.chunks(), decoder, account);

  // JSON escapes its control characters, so it is spared the tidying.
  if (looksLikeJsonLines(start)) {
    return { format: "jsonLines", records: readJsonLines({ ...input, opening: start, text }) };
  }
  if (looksLikeJson(start)) {
    return { format: "json", records: readJson({ ...input, opening: start, text }) };
  }
  const opening = tidy(start);
  const match = TEXT_FORMATS.find((candidate) => candidate.fits(opening, name));
  if (!match) throw new Refusal({ code: "unreadable", kind: "binary" });
  const { read } = await match.load();
  return { format: match.format, records: read({ ...input, opening, text: tidied(text) }) };
}

/** JSON is UTF-8 by its standard (RFC 8259), so a file that keeps to it has no encoding to detect. */
function isStandardJson(head: Chunk): boolean {
  const asUtf8 = (bytes: Chunk): string => new TextDecoder().decode(bytes, { stream: true });
  return looksLikeJson(asUtf8(head.subarray(0, 256))) && !asUtf8(head).includes("\uFFFD");
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // oxlint-disable-next-line no-control-regex
  const controls = sample.match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  return controls > 8 && controls > sample.length / 20;
}
