import { accumulateInPlace } from "./arrays";

/** Row r holds the entries from offsets[r] up to, excluding, offsets[r + 1]. */
export type SparseMatrix = { offsets: Uint32Array; columns: Uint32Array; values: Float32Array };

export type SparseVector = { columns: Uint32Array; values: Float32Array };

export function rowCount(matrix: SparseMatrix): number {
  return matrix.offsets.length - 1;
}

/** A view, not a copy. */
export function rowOf({ offsets, columns, values }: SparseMatrix, row: number): SparseVector {
  return {
    columns: columns.subarray(offsets[row], offsets[row + 1]),
    values: values.subarray(offsets[row], offsets[row + 1]),
  };
}

/** The columns of each resulting row ascend. */
export function transpose(matrix: SparseMatrix, columnCount: number): SparseMatrix {
  const offsets = new Uint32Array(columnCount + 1);
  for (let entry = 0; entry < matrix.columns.length; entry++) offsets[matrix.columns[entry] + 1]++;
  accumulateInPlace(offsets);
  const next = offsets.slice(0, -1);
  const columns = new Uint32Array(matrix.columns.length);
  const values = new Float32Array(matrix.columns.length);
  for (let row = 0; row < rowCount(matrix); row++) {
    for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
      const place = next[matrix.columns[entry]]++;
      columns[place] = row;
      values[place] = matrix.values[entry];
    }
  }
  return { offsets, columns, values };
}
