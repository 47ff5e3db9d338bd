import { range } from "../math/arrays";

/** The value of each objective. Lower is better in all of them. */
export type Point = readonly number[];

/**
 * Non-dominated sorting: the points that nothing dominates, then those that only these dominate,
 * and so on. In lexicographic order a point can be dominated only by earlier ones, so each joins
 * the first front that lets it (Zhang et al.'s efficient non-dominated sort).
 */
export function sortIntoFronts(points: readonly Point[]): number[][] {
  const fronts: number[][] = [];
  for (const point of range(points.length).sort((a, b) => compare(points[a], points[b]))) {
    let rank = 0;
    while (rank < fronts.length && isDominated(points, point, fronts[rank])) rank++;
    (fronts[rank] ??= []).push(point);
  }
  return fronts;
}

function compare(a: Point, b: Point): number {
  for (let k = 0; k < a.length; k++) if (a[k] !== b[k]) return a[k] - b[k];
  return 0;
}

function isDominated(points: readonly Point[], point: number, front: number[]): boolean {
  for (let i = front.length - 1; i >= 0; i--) {
    if (dominates(points[front[i]], points[point])) return true;
  }
  return false;
}

function dominates(a: Point, b: Point): boolean {
  let better = false;
  for (let k = 0; k < a.length; k++) {
    if (a[k] > b[k]) return false;
    if (a[k] < b[k]) better = true;
  }
  return better;
}

/**
 * Deb's crowding distance: over the objectives, the sum of the gaps between a point's two
 * neighbours, each as a share of the front's range. The ends of a range are infinitely far.
 */
export function crowdingOf(front: readonly Point[]): number[] {
  const distances = front.map(() => 0);
  const order = range(front.length);
  const last = front.length - 1;
  for (let k = 0; k < (front[0]?.length ?? 0); k++) {
    order.sort((a, b) => front[a][k] - front[b][k]);
    const extent = front[order[last]][k] - front[order[0]][k];
    if (extent === 0) continue;
    distances[order[0]] = distances[order[last]] = Infinity;
    for (let i = 1; i < last; i++) {
      distances[order[i]] += (front[order[i + 1]][k] - front[order[i - 1]][k]) / extent;
    }
  }
  return distances;
}

/** The point with the least sum of objectives, each scaled to run from 0 to 1 over the front. */
export function kneeOf(front: readonly Point[]): number {
  const sums = front.map(() => 0);
  for (let k = 0; k < front[0].length; k++) {
    const values = front.map((point) => point[k]);
    const least = Math.min(...values);
    const extent = Math.max(...values) - least || 1;
    for (const [i, value] of values.entries()) sums[i] += (value - least) / extent;
  }
  return sums.indexOf(Math.min(...sums));
}
