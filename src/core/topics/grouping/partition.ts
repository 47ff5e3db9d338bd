import { type SparseMatrix, rowCount } from "../../math/sparse";

/** A pass that moves a smaller share of the rows than this is the last. */
const SETTLED = 0.005;

/** Each group's sum of rows, at column · groupCount + group. */
export function groupSums(
  { offsets, columns, values }: SparseMatrix,
  columnCount: number,
  groupOf: Int32Array,
  groupCount: number,
): Float32Array {
  const sums = new Float32Array(columnCount * groupCount);
  for (let row = 0; row < groupOf.length; row++) {
    const group = groupOf[row];
    if (group < 0) continue;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      sums[columns[at] * groupCount + group] += values[at];
    }
  }
  return sums;
}

/** Unit vectors in groups, with the aim of raising Σ|group's sum|, as spherical k-means does. */
export class Partition {
  readonly groupOf: Int32Array;
  private readonly vectors: SparseMatrix;
  private readonly sums: Float32Array;
  /** Each group's |sum|². */
  private readonly squares: Float64Array;
  private readonly dots: Float64Array;

  /** Changes `groupOf` in place as it improves. */
  constructor(vectors: SparseMatrix, columnCount: number, groupOf: Int32Array, groupCount: number) {
    this.vectors = vectors;
    this.groupOf = groupOf;
    this.sums = groupSums(vectors, columnCount, groupOf, groupCount);
    this.squares = new Float64Array(groupCount);
    this.dots = new Float64Array(groupCount);
    for (let start = 0; start < this.sums.length; start += groupCount) {
      for (let group = 0; group < groupCount; group++) {
        this.squares[group] += this.sums[start + group] * this.sums[start + group];
      }
    }
  }

  get cohesion(): number {
    return this.squares.reduce((total, square) => total + root(square), 0);
  }

  /**
   * Moves one row at a time to the group where it adds most (Hartigan's method). Unlike Lloyd's, it
   * judges a row's own group without the row, so a long text cannot hold itself in place.
   */
  improve(mostPasses: number): this {
    const rows = rowCount(this.vectors);
    for (let pass = 0; pass < mostPasses; pass++) {
      let moved = 0;
      for (let row = 0; row < rows; row++) if (this.place(row)) moved++;
      if (moved <= SETTLED * rows) break;
    }
    return this;
  }

  /** The group at the least angle from a unit vector, or −1 if it shares nothing with any. */
  nearest(vectors: SparseMatrix, row: number): { group: number; cosine: number } {
    this.measure(vectors, row);
    const best = { group: -1, cosine: 0 };
    for (let group = 0; group < this.dots.length; group++) {
      const cosine = this.dots[group] / root(this.squares[group]);
      if (this.squares[group] < 0.5 || cosine <= best.cosine) continue;
      best.group = group;
      best.cosine = cosine;
    }
    return best;
  }

  private place(row: number): boolean {
    const { sums, squares, dots } = this;
    const { offsets, columns, values } = this.vectors;
    let own = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) own += values[at] * values[at];
    this.measure(this.vectors, row);
    const from = this.groupOf[row];
    const without = squares[from] - 2 * dots[from] + own;
    // The margin keeps rounding from moving a row between equally good groups for ever.
    let bestGain = root(squares[from]) - root(without) + 1e-6;
    let to = from;
    for (let group = 0; group < dots.length; group++) {
      const gain = root(squares[group] + 2 * dots[group] + own) - root(squares[group]);
      if (group === from || gain <= bestGain) continue;
      bestGain = gain;
      to = group;
    }
    if (to === from) return false;
    squares[from] = without;
    squares[to] += 2 * dots[to] + own;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      sums[columns[at] * dots.length + from] -= values[at];
      sums[columns[at] * dots.length + to] += values[at];
    }
    this.groupOf[row] = to;
    return true;
  }

  /** Sets `dots` to the row's inner product with each group's sum. Most of the time is spent here. */
  private measure({ offsets, columns, values }: SparseMatrix, row: number): void {
    const { sums, dots } = this;
    const groupCount = dots.length;
    const start = offsets[row];
    const end = offsets[row + 1];
    let group = 0;
    // Four groups at a time keep their sums in registers.
    for (; group + 4 <= groupCount; group += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = start; at < end; at++) {
        const cell = Math.imul(columns[at], groupCount) + group;
        const value = values[at];
        a += value * sums[cell];
        b += value * sums[cell + 1];
        c += value * sums[cell + 2];
        d += value * sums[cell + 3];
      }
      dots[group] = a;
      dots[group + 1] = b;
      dots[group + 2] = c;
      dots[group + 3] = d;
    }
    for (; group < groupCount; group++) {
      let dot = 0;
      for (let at = start; at < end; at++)
        dot += values[at] * sums[columns[at] * groupCount + group];
      dots[group] = dot;
    }
  }
}

/** Rounding can leave the square of an emptied group a little below zero. */
function root(square: number): number {
  return Math.sqrt(Math.max(0, square));
}
