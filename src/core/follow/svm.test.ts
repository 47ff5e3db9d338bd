import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../math/arrays";
import { seededRandom } from "../math/random";
import { decisionValue, trainSvm } from "./svm";

// From scikit-learn's SVC(kernel="linear", tol=1e-10), which is LIBSVM, with the costs as class
// weights. A row is a hexadecimal digit a column, and the positives come first.
const RECORDED = [
  {
    name: "separable classes",
    rows: [
      "b20099910600",
      "250078050010",
      "e42800007900",
      "a20600000600",
      "050080408020",
      "000090500309",
      "005000028720",
      "000000909000",
      "080407213005",
      "080300000004",
      "000000204010",
      "702008000000",
      "100043402090",
      "409760160400",
    ],
    positives: 4,
    costs: [10, 10],
    weights: [
      0.13216, 0.11727, -0.24284, 0.04627, 0.137, 0.04253, -0.06355, 0.12061, -0.08774, 0.15765,
      0.02675, -0.07431,
    ],
    bias: -1.77972,
  },
  {
    name: "overlapping classes",
    rows: [
      "524007",
      "410053",
      "890037",
      "912010",
      "640900",
      "130070",
      "142800",
      "2a3030",
      "db0703",
      "120302",
      "605580",
      "000800",
      "300009",
      "949009",
      "030085",
      "600512",
      "000030",
      "310009",
      "600730",
      "001032",
      "000000",
      "008006",
      "700553",
      "000003",
    ],
    positives: 10,
    costs: [0.05, 0.05],
    weights: [0.09501, 0.37142, -0.05, -0.05573, -0.07844, -0.18652],
    bias: -0.55417,
  },
  {
    name: "a cost for each class",
    rows: [
      "6206065320",
      "2a04059200",
      "1303100059",
      "0902080607",
      "0000000205",
      "0031000050",
      "5060310499",
      "0174902000",
      "8007094000",
      "0007008120",
      "7000660076",
      "0008480050",
      "2806040701",
      "0905060020",
      "0340000158",
      "5000600000",
      "9084080001",
      "0400490208",
      "0000700068",
      "0040540900",
      "0010006020",
      "9009010070",
      "0000300090",
      "0057305084",
    ],
    positives: 4,
    costs: [0.05, 0.01],
    weights: [
      0.05566, 0.10056, -0.13077, 0.07563, -0.09749, 0.01591, 0.0808, 0.04162, -0.02229, 0.12517,
    ],
    bias: -1.30946,
  },
  {
    name: "every multiplier at its bound",
    rows: [
      "3e343000",
      "39065005",
      "22740401",
      "31650060",
      "36570040",
      "00020081",
      "88900002",
      "00100600",
    ],
    positives: 4,
    costs: [0.001, 0.001],
    weights: [0.0, 0.012, 0.001, 0.01, 0.008, -0.002, -0.006, 0.003],
    bias: -0.105,
  },
  {
    name: "an empty row and a row in both classes",
    rows: [
      "d200953677",
      "4468000000",
      "2509080300",
      "d000002701",
      "6206800005",
      "0400000740",
      "0040080001",
      "0000070800",
      "0000005065",
      "3019000238",
      "0606909048",
      "8200000000",
      "8450640600",
      "5401201036",
      "0000000000",
      "d200953677",
    ],
    positives: 5,
    costs: [0.1, 0.1],
    weights: [
      0.37533, 0.04975, -0.11121, 0.50864, 0.10977, -0.06605, 0.16699, 0.01782, -0.21302, -0.23586,
    ],
    bias: -4.10217,
  },
];

function problemOf(rows, positives, [positiveCost, negativeCost]) {
  const width = rows[0].length;
  const matrix = {
    offsets: Uint32Array.from({ length: rows.length + 1 }, (_, row) => row * width),
    columns: Uint32Array.from(rows.flatMap((row) => row.map((_, column) => column))),
    values: Float32Array.from(rows.flat()),
  };
  const examples = rows.map((_, row) => ({
    row,
    positive: row < positives,
    cost: row < positives ? positiveCost : negativeCost,
  }));
  return [matrix, width, examples] as const;
}

function recordedProblem({ rows, positives, costs }) {
  return problemOf(
    rows.map((row) => Array.from(row, (digit) => parseInt(digit, 16))),
    positives,
    costs,
  );
}

test.each(RECORDED)("matches LIBSVM on $name", (recorded) => {
  const svm = trainSvm(...recordedProblem(recorded), { tolerance: 1e-7 });
  expect(svm.converged).toBe(true);
  expect(svm.bias).toBeCloseTo(recorded.bias, 3);
  expect([...svm.weights]).toEqual(recorded.weights.map((weight) => expect.closeTo(weight, 3)));
});

test("the bias is not regularised: far from the origin, the boundary still falls midway", () => {
  const svm = trainSvm(...problemOf([[12], [10]], 1, [100, 100]), {
    tolerance: 1e-7,
    maxPasses: 1e5,
  });
  expect(svm.weights[0]).toBeCloseTo(1, 4);
  expect(svm.bias).toBeCloseTo(-11, 4);
});

test("the primal and dual objectives meet, which proves the optimum", () => {
  const row = fc.array(fc.oneof(fc.constant(0), fc.nat(4)), { minLength: 20, maxLength: 20 });
  const rows = fc.array(row, { minLength: 4, maxLength: 40, size: "max" });
  const cost = fc.constantFrom(0.002, 0.02, 0.2);
  fc.assert(
    fc.property(rows, fc.integer({ min: 1, max: 3 }), cost, cost, (rows, positives, ...costs) => {
      const [matrix, width, examples] = problemOf(rows, positives, costs);
      const svm = trainSvm(matrix, width, examples, { tolerance: 1e-6, maxPasses: 1e5 });
      const margin = sum(svm.weights.map((weight) => weight ** 2)) / 2;
      const losses = examples.map(
        ({ row, positive, cost }) =>
          cost * Math.max(0, 1 - (positive ? 1 : -1) * decisionValue(svm, matrix, row)),
      );
      expect(svm.converged).toBe(true);
      expect(margin + sum(losses)).toBeCloseTo(sum(svm.multipliers) - margin, 4);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("hundreds of examples give one model, in whatever order they come", () => {
  const random = seededRandom(1);
  const rows = range(400).map((row) =>
    range(60).map((column) => Number(random() < (row < 20 && column < 8 ? 0.7 : 0.1))),
  );
  const [matrix, width, examples] = problemOf(rows, 20, [0.5, 0.1]);
  const [forwards, backwards] = [examples, examples.toReversed()].map((order) =>
    trainSvm(matrix, width, order, { tolerance: 1e-6, maxPasses: 1e5 }),
  );
  expect(backwards.bias).toBeCloseTo(forwards.bias, 4);
  expect([...backwards.weights]).toEqual([...forwards.weights].map((w) => expect.closeTo(w, 4)));
  expect(Math.min(...forwards.weights.subarray(0, 8))).toBeGreaterThan(0.2);
});

test("one class alone takes everything", () => {
  expect(trainSvm(...problemOf([[1], [2]], 2, [1, 1])).bias).toBe(1);
  expect(trainSvm(...problemOf([[1], [2]], 0, [1, 1])).bias).toBe(-1);
});

test("running out of passes is reported", () => {
  expect(trainSvm(...recordedProblem(RECORDED[1]), { maxPasses: 2 }).converged).toBe(false);
});

test("a used array for the weights changes nothing", () => {
  const problem = recordedProblem(RECORDED[2]);
  const into = new Float64Array(problem[1]).fill(7);
  expect(trainSvm(...problem, { into })).toEqual(trainSvm(...problem));
});
