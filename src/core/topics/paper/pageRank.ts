/** Edge e joins nodes from[e] and to[e], both ways. Weights are positive. */
export type Graph = { nodeCount: number; from: number[]; to: number[]; weights: number[] };

const DAMPING = 0.85;
const TOLERANCE = 1e-6;
/** Each sweep shrinks the error by the damping at least, so the tolerance comes first. */
const MOST_SWEEPS = 100;

/**
 * The PageRank of Brin and Page (1998) with weighted edges, swept until it settles:
 *
 *   next[v] = (1 − d)/n + d · (stranded/n + Σ rank[u] · weight(u, v) / strength[u])
 *
 * `stranded` is the rank of nodes without edges. Sharing it keeps the sum at 1.
 */
export function pageRank({ nodeCount, from, to, weights }: Graph): Float64Array {
  const strength = new Float64Array(nodeCount);
  for (let edge = 0; edge < weights.length; edge++) {
    strength[from[edge]] += weights[edge];
    strength[to[edge]] += weights[edge];
  }
  const rank = new Float64Array(nodeCount).fill(1 / nodeCount);
  const outflow = new Float64Array(nodeCount);
  const inflow = new Float64Array(nodeCount);
  for (let sweep = 0, change = Infinity; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    let stranded = 0;
    for (let node = 0; node < nodeCount; node++) {
      if (strength[node] > 0) outflow[node] = rank[node] / strength[node];
      else stranded += rank[node];
    }
    inflow.fill(stranded / nodeCount);
    for (let edge = 0; edge < weights.length; edge++) {
      inflow[to[edge]] += weights[edge] * outflow[from[edge]];
      inflow[from[edge]] += weights[edge] * outflow[to[edge]];
    }
    change = 0;
    for (let node = 0; node < nodeCount; node++) {
      const next = (1 - DAMPING) / nodeCount + DAMPING * inflow[node];
      change += Math.abs(next - rank[node]);
      rank[node] = next;
    }
  }
  return rank;
}
