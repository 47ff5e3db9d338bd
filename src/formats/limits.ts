import { Refusal } from "./problems";

export const LIMITS = {
  /** Characters in one record. */
  record: 32_000_000,
  /** Bytes in something that has to be held whole: a workbook, a web page, an archive in an archive. */
  wholeFile: 500_000_000,
  /** Bytes that one dropped file may unpack to. */
  unpacked: 50_000_000_000,
  /** A file may unpack to this many times its size. News text unpacks to three or four times. */
  unpackRatio: 500,
  /** Bytes that any file may unpack to, whatever its size. */
  unpackedAlways: 100_000_000,
  /** Archives within archives. A tar.gz counts as two. */
  nesting: 5,
};

export function checkRecordSize(characters: number): void {
  if (characters > LIMITS.record) throw new Refusal({ code: "recordTooLarge" });
}

export function checkWholeFileSize(bytes: number): void {
  if (bytes > LIMITS.wholeFile) throw new Refusal({ code: "fileTooLarge" });
}

/** Gives a function to call with the size of each piece unpacked from a file. */
export function unpackMeter(fileSize: number): (bytes: number) => void {
  const byRatio = Math.max(LIMITS.unpackedAlways, fileSize * LIMITS.unpackRatio);
  let left = Math.min(LIMITS.unpacked, byRatio);
  return (bytes) => {
    left -= bytes;
    if (left < 0) throw new Refusal({ code: "unpacksTooLarge" });
  };
}
