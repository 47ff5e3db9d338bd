const encoder = new TextEncoder();
// A text may start with U+FEFF, and must come back as it went in.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Returns the number of bytes written. `target` needs three bytes a UTF-16 unit. */
export function writeUtf8(text: string, target: Uint8Array): number {
  return encoder.encodeInto(text, target).written;
}

export function fromUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The length in bytes of the character that starts with this byte. */
export function widthOf(firstByte: number): number {
  return firstByte < 0x80 ? 1 : firstByte < 0xe0 ? 2 : firstByte < 0xf0 ? 3 : 4;
}

export function codePointAt(bytes: Uint8Array, i: number): number {
  const first = bytes[i];
  if (first < 0x80) return first;
  const second = bytes[i + 1] & 63;
  if (first < 0xe0) return ((first & 31) << 6) | second;
  const twoMore = (second << 6) | (bytes[i + 2] & 63);
  if (first < 0xf0) return ((first & 15) << 12) | twoMore;
  return ((first & 7) << 18) | (twoMore << 6) | (bytes[i + 3] & 63);
}
