import { Refusal } from "./problems";

export const LIMITS = {
  /** Characters in one record. */
  record: 32_000_000,
  /** Bytes in something that has to be held whole: a workbook, a web page, an archive in an archive. */
  wholeFile: 500_000_000,
  /** Bytes that one dropped file may unpack to. */
  unpacked: 50_000_000_000,
  /** A file, and any start of it, may unpack to this many times its size. News text unpacks to three or four times. */
  unpackRatio: 500,
  /** Bytes that any file may unpack to, whatever its size. */
  unpackedAlways: 100_000_000,
  /** Archives within archives. A tar.gz counts as two. */
  nesting: 5,
  /** Tags open at once. The parser's cost for each tag grows with their number. */
  openTags: 20_000,
  /** What a tag adds to a record's size, since it takes far more memory than its characters. */
  charactersOfTag: 32,
};

export function checkRecordSize(characters: number): void {
  if (characters > LIMITS.record) throw new Refusal({ code: "recordTooLarge" });
}

export function checkWholeFileSize(bytes: number): void {
  if (bytes > LIMITS.wholeFile) throw new Refusal({ code: "fileTooLarge" });
}

/**
 * @param unpacked bytes so far
 * @param packed how much of the dropped file they came from, so that a refusal comes early
 */
export function checkUnpackedSize(unpacked: number, packed: number): void {
  const byRatio = Math.max(LIMITS.unpackedAlways, packed * LIMITS.unpackRatio);
  if (unpacked > Math.min(LIMITS.unpacked, byRatio)) throw new Refusal({ code: "unpacksTooLarge" });
}
