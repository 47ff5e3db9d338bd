import type { Account } from "./account";
import type { Piece } from "./bytes";
import { once } from "../core/once";
import { Doubt, Refusal } from "./problems";
import { ENCODINGS } from "./reading";

/** The detector's names that `TextDecoder` spells otherwise. */
const LABELS = new Map(
  Object.entries({
    ascii: "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16le",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    cp932: "shift_jis",
    cp949: "euc-kr",
    cp874: "windows-874",
    maccyrillic: "x-mac-cyrillic",
    macroman: "macintosh",
  }),
);
const RESPELLED = new Set(LABELS.values());
const CANDIDATES = [
  ...LABELS.keys(),
  "utf-8",
  "shift_jis",
  ...ENCODINGS.filter((name) => !RESPELLED.has(name)),
];

/** Judging by more would let one damaged byte far into a file rule out its true encoding. */
const EVIDENCE_BYTES = 32_768;
/** The detector's confidence in text of no language at all, and a lead in it that says nothing. */
const CONFIDENCE = { none: 0.015, tie: 0.01 };
/** Fewer bytes past ASCII are too few to be sure of an encoding by. */
const FEW_ACCENTS = 16;

const loadDetector = once(() => import("jschardet"));

/** `confidence` is from 0 to 1. */
export type Detection = { encoding: string; confidence: number };

export async function detectEncoding(head: Piece): Promise<Detection> {
  const { chardet } = await loadDetector();
  let firstAccent = 0;
  while (head[firstAccent] < 0x80) firstAccent++;
  const candidates = chardet.detectAll(head, {
    includeEncodings: CANDIDATES,
    maxBytes: firstAccent + EVIDENCE_BYTES,
    ignoreThreshold: true,
  });
  const [best] = candidates;
  // An accent or two fit several of Windows' code pages equally, of which the Western is commonest.
  const isTied = ({ encoding, confidence }: typeof best): boolean =>
    encoding === "Windows-1252" && best.confidence - confidence < CONFIDENCE.tie;
  const { encoding } = (best.encoding?.startsWith("Windows") && candidates.find(isTied)) || best;
  const { confidence } = best;
  // It names nothing for text with control bytes, which is read as UTF-8 with its faults counted.
  const name = encoding?.toLowerCase() ?? "utf-8";
  // It has one name for UTF-16 with a byte-order mark, and TextDecoder has two.
  if (name === "utf-16" && head[0] === 0xfe) return { encoding: "utf-16be", confidence };
  return { encoding: LABELS.get(name) ?? name, confidence };
}

/** For the names in an archive, which Windows writes in its own code page without saying which. */
export async function decoderOfNames(names: Uint8Array[]): Promise<TextDecoder> {
  const lines = Uint8Array.from(names.flatMap((name) => [...name, 10]));
  return decoderFor((await detectEncoding(lines)).encoding);
}

/**
 * Warns of a guess that had little to go on, and asks rather than store nonsense. One damaged byte
 * makes the detector rule out the true encoding: it then has no confidence in any other, or, for
 * UTF-8 with few accents, takes one in which any bytes are valid.
 */
export function checkDetection(
  { encoding, confidence }: Detection,
  head: Piece,
  account: Account,
): void {
  const firstAccent = encoding.startsWith("utf") ? -1 : head.findIndex((byte) => byte > 0x7f);
  if (firstAccent < 0) return;
  const evidence = head.subarray(Math.max(0, firstAccent - 20), firstAccent + EVIDENCE_BYTES);
  const asUtf8: string[] =
    new TextDecoder().decode(evidence, { stream: true }).match(/\P{ASCII}/gu) ?? [];
  const isDamagedUtf8 = 4 * asUtf8.filter((sign) => sign === "\uFFFD").length < asUtf8.length;
  const text = tidy(decoderFor(encoding).decode(evidence.subarray(0, 200), { stream: true }));
  const [example = ""] = /\p{L}{0,15}[^\s -~][^\s,;]{0,15}/u.exec(text) ?? [];
  if (isDamagedUtf8 || confidence < CONFIDENCE.none) throw new Doubt({ code: "encoding", example });
  if (evidence.filter((byte) => byte > 0x7f).length < FEW_ACCENTS)
    account.warn("guessedEncoding", example);
}

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Refusal({ code: "unknownEncoding", encoding });
  }
}

/** Decodes a stream, and warns of characters that the encoding could not give. */
export async function* decode(
  pieces: AsyncIterable<Piece>,
  decoder: TextDecoder,
  account: Account,
): AsyncGenerator<string> {
  const checked = (text: string): string => {
    for (let at = text.indexOf("\uFFFD"); at >= 0; at = text.indexOf("\uFFFD", at + 1)) {
      account.warn("wrongCharacters");
    }
    return text;
  };
  for await (const piece of pieces) yield checked(decoder.decode(piece, { stream: true }));
  yield checked(decoder.decode());
}

/** Control characters but for tabs and line ends, and byte-order marks left by joining files. */
// oxlint-disable-next-line no-control-regex
export const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\x7f\uFEFF]/g;

export function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(CONTROLS, " ");
}

export async function* tidied(text: AsyncIterable<string>): AsyncGenerator<string> {
  // A line end may be split between two pieces.
  let held = "";
  for await (const piece of text) {
    const joined = held + piece;
    held = joined.endsWith("\r") ? "\r" : "";
    yield tidy(held ? joined.slice(0, -1) : joined);
  }
  if (held) yield "\n";
}
