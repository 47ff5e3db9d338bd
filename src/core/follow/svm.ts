import { identity, mean, range } from "../math/arrays";
import { seededRandom, shuffle } from "../math/random";
import { type SparseMatrix, productWith } from "../math/sparse";

/** A row of the matrix to train on. `cost` is its C: what a unit of hinge loss on it costs. */
export type Example = { row: number; positive: boolean; cost: number };

export type Svm = {
  /** One a column. */
  weights: Float64Array;
  bias: number;
  /** Each example's α, from 0 to its cost. The support vectors are those above 0. */
  multipliers: Float64Array;
  /** False if `maxPasses` ran out. The model is then usable, but not the optimum. */
  converged: boolean;
};

export type SvmOptions = {
  /** How far a decision value may be from what optimality asks. Default 0.001, as in SVM-light. */
  tolerance?: number;
  /** Default 2,000. Text needs a few dozen. */
  maxPasses?: number;
  /** An array to overwrite with the weights, which spares repeated calls a large allocation. */
  into?: Float64Array;
};

/** ρ over the mean squared length of the rows. Higher settles the bias sooner and the rest later. */
const PENALTY = 0.1;
/** The first few passes see the first examples only, and rule out most of the rest at a glance. */
const OPENING_EXAMPLES = 128;
const OPENING_PASSES = 6;
const RETURN_EVERY = 32;

/**
 * A linear SVM with hinge loss and an unregularised bias, which is SVM-light's problem:
 *
 *   minimise ½|w|² + Σ cost·max(0, 1 − y·(w·x + b))
 *
 * It is solved by dual coordinate descent with shrinking (Hsieh et al., 2008). That method has no
 * bias, because a bias ties the multipliers together by Σyα = 0. Here the tie is an augmented
 * Lagrangian term, b·Σyα + ½ρ(Σyα)², whose multiplier b takes one step after each pass.
 * A pass costs O(entries of the examples still in play). The same input gives the same output.
 * Any order of examples will do. It is quickest with the positives and the nearest negatives first.
 */
export function trainSvm(
  matrix: SparseMatrix,
  columnCount: number,
  examples: readonly Example[],
  { tolerance = 1e-3, maxPasses = 2000, into }: SvmOptions = {},
): Svm {
  const weights = into?.fill(0) ?? new Float64Array(columnCount);
  const multipliers = new Float64Array(examples.length);
  const positives = examples.filter((example) => example.positive).length;
  if (positives === 0 || positives === examples.length) {
    return { weights, bias: positives === 0 ? -1 : 1, multipliers, converged: true };
  }
  // Most examples never leave α = 0, and so never need their length.
  const squares = new Float64Array(examples.length);
  const squareOf = (i: number): number => (squares[i] ||= squaredLength(matrix, examples[i].row));
  const order = identity(examples.length);
  let active = Math.min(examples.length, Math.max(OPENING_EXAMPLES, 2 * positives));
  const meanSquare = mean(range(active).map(squareOf));
  const rho = PENALTY * meanSquare || 1;
  const random = seededRandom(0);
  const products = new Float64Array(examples.length);
  let bias = positives * 2 < examples.length ? -1 : 0;
  let imbalance = 0;
  let lastViolation = Infinity;
  let converged = false;
  for (let pass = 0; pass < maxPasses && !converged; pass++) {
    const seesAll = active === examples.length;
    const inPlay = shuffle(order.subarray(0, active), random);
    let violation = 0;
    for (let k = 0; k < active; k++) {
      const i = inPlay[k];
      const { row, positive, cost } = examples[i];
      const sign = positive ? 1 : -1;
      const alpha = multipliers[i];
      products[i] = product(weights, matrix, row);
      const gradient = sign * (products[i] + bias + rho * imbalance) - 1;
      if (gradient >= 0 ? alpha === 0 : alpha === cost) {
        if (Math.abs(gradient) > lastViolation / 4) {
          inPlay[k--] = inPlay[--active];
          inPlay[active] = i;
        }
        continue;
      }
      violation = Math.max(violation, Math.abs(gradient));
      multipliers[i] = Math.min(Math.max(alpha - gradient / (squareOf(i) + rho), 0), cost);
      const step = sign * (multipliers[i] - alpha);
      addRow(weights, matrix, row, step);
      imbalance += step;
    }
    bias += rho * imbalance;
    lastViolation = Math.max(violation, Math.abs(imbalance) * (meanSquare || 1));
    const settled = lastViolation <= tolerance;
    converged = settled && seesAll;
    // Without those set aside, Σyα may be unable to reach 0, so they also return now and then.
    if (settled || pass % RETURN_EVERY === OPENING_PASSES - 1) active = examples.length;
  }
  if (converged) bias = centredBias(examples, multipliers, products, tolerance) ?? bias;
  return { weights, bias, multipliers, converged };
}

/** w·x + b: above 0 on the positive side. */
export function decisionValue({ weights, bias }: Svm, matrix: SparseMatrix, row: number): number {
  return product(weights, matrix, row) + bias;
}

export function squaredLength({ offsets, values }: SparseMatrix, row: number): number {
  let total = 0;
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) total += values[at] ** 2;
  return total;
}

/**
 * With every multiplier at a bound, a whole interval of biases is optimal: take its middle, as
 * LIBSVM does. Undefined if some multiplier is free, since that one fixes the bias.
 */
function centredBias(
  examples: readonly Example[],
  multipliers: Float64Array,
  products: Float64Array,
  tolerance: number,
): number | undefined {
  let low = -Infinity;
  let high = Infinity;
  for (const [i, { positive, cost }] of examples.entries()) {
    const share = multipliers[i] / cost;
    if (share > tolerance && share < 1 - tolerance) return undefined;
    const onMargin = (positive ? 1 : -1) - products[i];
    if (positive === share < 0.5) low = Math.max(low, onMargin);
    else high = Math.min(high, onMargin);
  }
  return low <= high && Number.isFinite(low + high) ? (low + high) / 2 : undefined;
}

function product(weights: Float64Array, matrix: SparseMatrix, row: number): number {
  const { offsets, columns, values } = matrix;
  return productWith(weights, columns, values, offsets[row], offsets[row + 1]);
}

function addRow(weights: Float64Array, matrix: SparseMatrix, row: number, factor: number): void {
  const { offsets, columns, values } = matrix;
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
    weights[columns[at]] += factor * values[at];
  }
}
