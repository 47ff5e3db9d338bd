import { range } from "../../math/arrays";

export type Eigenpair = { value: number; vector: Float64Array };

const MOST_SWEEPS = 30;

/** The eigenpairs of a symmetric matrix, highest first, by cyclic Jacobi rotations. */
export function symmetricEigen(matrix: readonly Float64Array[]): Eigenpair[] {
  const rows = matrix.map((row) => row.slice());
  const vectors = rows.map((row, i) => row.map((_, j) => Number(i === j)));
  const negligible = 1e-9 * rows.reduce((trace, row, i) => trace + Math.abs(row[i]), 0);
  for (let sweep = 0, rotated = true; rotated && sweep < MOST_SWEEPS; sweep++) {
    rotated = false;
    for (let p = 0; p < rows.length; p++) {
      for (let q = p + 1; q < rows.length; q++) {
        if (Math.abs(rows[p][q]) <= negligible) continue;
        rotated = true;
        const ratio = (rows[q][q] - rows[p][p]) / (2 * rows[p][q]);
        const tangent = (ratio < 0 ? -1 : 1) / (Math.abs(ratio) + Math.sqrt(ratio * ratio + 1));
        const cos = 1 / Math.sqrt(tangent * tangent + 1);
        const sin = tangent * cos;
        rotate(rows[p], rows[q], cos, sin);
        rotate(vectors[p], vectors[q], cos, sin);
        for (const row of rows) {
          const atP = row[p];
          row[p] = cos * atP - sin * row[q];
          row[q] = sin * atP + cos * row[q];
        }
      }
    }
  }
  return range(rows.length)
    .map((i) => ({ value: rows[i][i], vector: vectors[i] }))
    .sort((a, b) => b.value - a.value);
}

function rotate(a: Float64Array, b: Float64Array, cos: number, sin: number): void {
  for (let i = 0; i < a.length; i++) {
    const atA = a[i];
    a[i] = cos * atA - sin * b[i];
    b[i] = sin * atA + cos * b[i];
  }
}
