// Formats are told apart by content. Each reader, and so its library, is loaded when first needed.
import { addOnce } from "./account";
import { checkDetection, decode, decoderFor, detectEncoding, tidied, tidy } from "./decode";
import type { BinaryInput, Content, FormatReader } from "./format";
import { layoutOf } from "./layouts";
import { once } from "../core/once";
import { Refusal, type UnreadableKind } from "./problems";
import * as csv from "./readers/csv";
import * as gzip from "./readers/gzip";
import { looksLikeJson, readJson } from "./readers/json";
import { looksLikeJsonLines, readJsonLines } from "./readers/jsonLines";
import { read as readText } from "./readers/text";
import type { FormatName } from "./reading";

type BinaryFormat = {
  signature: RegExp;
  load(): Promise<{ open(input: BinaryInput): Content | Promise<Content> }>;
};

type TextFormat = {
  format: FormatName;
  fits: RegExp | ((opening: string, name: string) => boolean);
  load: () => Promise<{ read: FormatReader }>;
};

// oxlint-disable no-control-regex
/** Signatures are matched against the first bytes, taken one character a byte. */
const UNREADABLE: [RegExp, UnreadableKind][] = [
  [/^%PDF-/, "pdf"],
  [
    /^WARC\/\d|^From: <Saved by |^MIME-Version: 1\.0\s+Content-Type: multipart\/related/,
    "webArchive",
  ],
  [/^\xd0\xcf\x11\xe0/, "oldOffice"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0\0)/s, "picture"],
  [/^.{4}ftyp(heic|heix|mif1|avif)/s, "picture"],
  [/^(7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|..-lh\d-)/s, "otherArchive"],
];
const BINARY_FORMATS: BinaryFormat[] = [
  { signature: /^\x1f\x8b/, load: async () => gzip },
  { signature: /^PK(\x03\x04|\x05\x06|\x07\x08)/, load: once(() => import("./readers/zip")) },
  { signature: /^.{257}ustar(\0| {2}\0)/s, load: once(() => import("./readers/tar")) },
  { signature: /^(\xef\xbb\xbf)?\{\\rtf/, load: once(() => import("./readers/rtf")) },
  { signature: /^PAR1[\0-\x1f]/, load: once(() => import("./readers/parquet")) },
];
// oxlint-enable no-control-regex

/** The first that fits is taken. A table comes early, since its cells may hold any of the others. */
const TEXT_FORMATS: TextFormat[] = [
  {
    format: "feed",
    fits: /^\s*((<!--([^-]|-(?!->))*-->|<[?!](?!--)[^>]*>)\s*)*<(rss|rdf:RDF|(atom:)?feed)[\s>]/,
    load: once(() => import("./readers/feed")),
  },
  {
    format: "reuters",
    fits: /^\s*(<![^>]*>\s*)*<REUTERS\s/i,
    load: once(() => import("./readers/reuters")),
  },
  {
    format: "trec",
    fits: /^\s*(<[^>]*>\s*){0,5}?<DOC[\s>]/i,
    load: once(() => import("./readers/trec")),
  },
  {
    format: "mainichi",
    fits: /^\s*([^\n]{0,200}\n){0,5}[＼\\]ＩＤ[＼\\]/,
    load: once(() => import("./readers/mainichi")),
  },
  {
    format: "factiva",
    fits: pageWith(/class=["']article [a-z]+Article/),
    load: once(() => import("./readers/factiva")),
  },
  {
    format: "asahi",
    fits: pageWith(/<table\s[^<>]*topic-list/i),
    load: once(() => import("./readers/asahi")),
  },
  {
    format: "yomiuri",
    fits: pageWith(/<table\s[^<>]*contentsTable/i),
    load: once(() => import("./readers/yomiuri")),
  },
  { format: "csv", fits: csv.looksLikeCsv, load: async () => csv },
  {
    format: "livedoor",
    fits: /^https?:\/\/\S+\n\d{4}-\d\d-\d\dT\S+\n/,
    load: once(() => import("./readers/livedoor")),
  },
];
const PLAIN_TEXT = { format: "text", read: readText } as const;
const WEB_PAGE = /^\s*(<[?!][^>]*>\s*)*<(html|head|body|meta|div|table)[\s>]|^\s*<!doctype html/i;

export async function identify(input: BinaryInput): Promise<Content> {
  const { head } = input.bytes;
  if (head.length === 0) throw new Refusal({ code: "emptyFile" });
  const start = Reflect.apply(String.fromCharCode, null, head.subarray(0, 265)) as string;
  const binary = BINARY_FORMATS.find(({ signature }) => signature.test(start));
  if (binary) return (await binary.load()).open(input);
  const kind = UNREADABLE.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw new Refusal({ code: "unreadable", kind });
  return identifyText(input);
}

async function identifyText({ bytes, ...input }: BinaryInput): Promise<Content> {
  const { options, account, name } = input;
  const detection = options.encoding ? null : await detectEncoding(bytes.head);
  const encoding = options.encoding || (detection?.encoding ?? "utf-8");
  const decoder = decoderFor(encoding);
  const start = decoderFor(encoding).decode(bytes.head, { stream: true });
  if (isBinary(start)) throw new Refusal({ code: "unreadable", kind: "binary" });
  if (!/\S/.test(start)) throw new Refusal({ code: "emptyFile" });
  addOnce(account.report.encodings, decoder.encoding);
  if (detection) checkDetection(detection, bytes.head, account);
  const text = decode(bytes.pieces(), decoder, account);

  // JSON escapes its control characters, so it is spared the tidying.
  if (looksLikeJsonLines(start)) {
    return { format: "jsonLines", records: readJsonLines({ ...input, opening: start, text }) };
  }
  if (looksLikeJson(start)) {
    return { format: "json", records: readJson({ ...input, opening: start, text }) };
  }
  const opening = tidy(start);
  const match = TEXT_FORMATS.find(({ fits }) =>
    fits instanceof RegExp ? fits.test(opening.slice(0, 8192)) : fits(opening, name),
  );
  if (!match && /^\s*</.test(opening)) refuseMarkup(opening.slice(0, 8192));
  const { format, read } = match
    ? { format: match.format, read: (await match.load()).read }
    : (layoutOf(opening) ?? PLAIN_TEXT);
  return { format, records: read({ ...input, opening, text: tidied(text) }) };
}

function pageWith(mark: RegExp): (opening: string) => boolean {
  return (opening) => /^\s*</.test(opening) && mark.test(opening);
}

function refuseMarkup(opening: string): void {
  if (WEB_PAGE.test(opening)) throw new Refusal({ code: "unreadable", kind: "webPage" });
  if (/^\s*<\?xml/.test(opening)) throw new Refusal({ code: "unreadable", kind: "xml" });
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // oxlint-disable-next-line no-control-regex
  const controls = sample.match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  return controls > 8 && controls > sample.length / 20;
}
