import { expect, test } from "vitest";
import { range } from "../math/arrays";
import { StoredColumn } from "./storedColumn";

const ROWS = 400;
const ROW_BYTES = 100_000;

test("reading a whole column on disk gives every row, with few of its bytes in hand at once", async () => {
  const bytes = new Uint8Array(ROWS * ROW_BYTES);
  for (const row of range(ROWS)) bytes.fill(row % 251, row * ROW_BYTES, (row + 1) * ROW_BYTES);
  let [inHand, most] = [0, 0];
  const disk = {
    slice(start, end) {
      most = Math.max(most, (inHand += end - start));
      return { arrayBuffer: async () => bytes.slice(start, end).buffer };
    },
  };
  const offsets = Uint32Array.from(range(ROWS + 1), (row) => row * ROW_BYTES);
  const rows = range(ROWS).toReversed();
  const read = await new StoredColumn([{ bytes: disk, offsets }]).read(rows, (textAt, row) => {
    const text = textAt(0);
    inHand -= ROW_BYTES;
    return [row, text.bytes[text.start], text.bytes[text.end - 1], text.end - text.start];
  });
  expect(read).toEqual(rows.map((row) => [row, row % 251, row % 251, ROW_BYTES]));
  expect(most).toBeLessThan(bytes.length / 4);
});
