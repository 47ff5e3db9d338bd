import { gunzipSync } from "fflate";
import { decompress } from "fzstd";
import {
  type AsyncBuffer,
  type Compressors,
  parquetMetadataAsync,
  parquetReadObjects,
} from "hyparquet";
import type { BinaryInput, Content } from "../format";
import { checkWholeFileSize } from "../limits";
import { type Row, articlesOfRows } from "../table/rows";
import { type Fields, plainValue } from "../table/values";

/** Snappy is built in. */
const compressors: Compressors = {
  GZIP: (bytes, size) => gunzipSync(bytes, { out: new Uint8Array(size) }),
  ZSTD: (bytes, size) => decompress(bytes, new Uint8Array(size)),
};

export function open(input: BinaryInput): Content {
  return { format: "parquet", records: articlesOfRows(rowsOf(input), input) };
}

/** A group of rows at a time, which is the least that the format can give. */
async function* rowsOf({ bytes, account }: BinaryInput): AsyncGenerator<Row[]> {
  const { blob } = await bytes.stored();
  const file: AsyncBuffer = {
    byteLength: blob.size,
    slice: (start, end) => blob.slice(start, end).arrayBuffer(),
  };
  const metadata = await parquetMetadataAsync(file);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const size = Number(group.total_byte_size);
    checkWholeFileSize(Math.max(size, Number(group.num_rows)));
    const rowEnd = rowStart + Number(group.num_rows);
    account.reached((blob.size * rowEnd) / Math.max(1, Number(metadata.num_rows)));
    account.unpacked(size);
    const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
    yield rows.map((row) => ({ fields: plainValue(row) as Fields }));
    rowStart = rowEnd;
  }
}
