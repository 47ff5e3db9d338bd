import { range, sum } from "../../math/arrays";
import { type Random, randomBelow } from "../../math/random";

export type Distribution = Float64Array;

export type Clustering = { centres: Distribution[]; groupOf: number[]; cost: number };

const MOST_ROUNDS = 100;

/** The Jensen-Shannon divergence, in nats, of two distributions without zeros. */
export function jensenShannon(p: Distribution, q: Distribution): number {
  let total = 0;
  for (let i = 0; i < p.length; i++) {
    const middle = (p[i] + q[i]) / 2;
    total += p[i] * Math.log(p[i] / middle) + q[i] * Math.log(q[i] / middle);
  }
  return Math.max(0, total / 2);
}

export function nearestCentre(
  point: Distribution,
  centres: readonly Distribution[],
): { group: number; divergence: number } {
  const divergences = centres.map((centre) => jensenShannon(point, centre));
  const divergence = Math.min(...divergences);
  return { group: divergences.indexOf(divergence), divergence };
}

/** Lloyd's algorithm under the Jensen-Shannon divergence. A group left empty keeps its centre. */
export function kMeans(points: readonly Distribution[], starts: Distribution[]): Clustering {
  let centres = starts;
  let groupOf: number[] = [];
  for (let round = 1; ; round++) {
    const nearest = points.map((point) => nearestCentre(point, centres));
    const settled = nearest.every(({ group }, i) => group === groupOf[i]);
    groupOf = nearest.map(({ group }) => group);
    if (settled || round === MOST_ROUNDS) {
      return { centres, groupOf, cost: sum(nearest.map(({ divergence }) => divergence)) };
    }
    centres = centres.map((centre, group) => {
      const members = points.filter((_, i) => groupOf[i] === group);
      if (members.length === 0) return centre;
      return centre.map((_, k) => sum(members.map((member) => member[k])) / members.length);
    });
  }
}

/** k-means++: each start is drawn in proportion to its divergence from the nearest so far. */
export function spreadStarts(
  points: readonly Distribution[],
  count: number,
  random: Random,
): Distribution[] {
  const starts = [points[randomBelow(random, points.length)]];
  const gaps = range(points.length).map(() => Infinity);
  while (starts.length < count) {
    for (const [i, point] of points.entries()) {
      gaps[i] = Math.min(gaps[i], jensenShannon(point, starts[starts.length - 1]));
    }
    let draw = random() * sum(gaps);
    const drawn = gaps.findIndex((gap) => (draw -= gap) < 0);
    // Every point lies on a start already.
    if (drawn < 0) break;
    starts.push(points[drawn]);
  }
  return starts;
}
