import { UNDATED } from "../corpus/days";
import { type SparseMatrix, rowCount, transpose } from "../math/sparse";
import { moveBestFirst } from "../math/top";

const WEAKEST_COSINE = 0.05;
/** How many uses of a word, before and after an item's own, link it to others. */
const REACH = 200;

/** The gap in days at which a cosine has lost half of what it can lose. */
const HALVING_DAYS = 10;
/** What a cosine keeps if a day is unknown. */
const UNDATED_CLOSENESS = 0.3;

/** An item's crowding is the mean of this many of its strongest links. */
const CROWD = 10;
const LEAST_CROWDING = 0.05;
/** At 0 crowding is ignored; at 1 only the ratio of a link to it matters. */
const CROWDING_POWER = 0.75;

/** Unit vectors and their days, in order of day. */
export type Items = { vectors: SparseMatrix; days: Int32Array; termCount: number };

export type Linking = {
  /** How many links an item keeps. */
  neighbours: number;
  /** The share of a cosine that is left between days far apart. */
  distant: number;
};

/** Steeper than when one story is followed, as here every look-alike event competes for an article. */
function closeness(day: number, otherDay: number, distant: number): number {
  if (day === UNDATED || otherDay === UNDATED) return UNDATED_CLOSENESS;
  return distant + (1 - distant) / (1 + Math.abs(day - otherDay) / HALVING_DAYS);
}

/**
 * Each item's nearest others by cosine times `closeness`, in no order. A word counts only between
 * items within `REACH` uses of each other, so the cost is linear even if all share a day.
 */
export function nearestItems(
  { vectors, days, termCount }: Items,
  { neighbours, distant }: Linking,
  onProgress: (done: number) => void,
): SparseMatrix {
  const size = rowCount(vectors);
  const { offsets: starts, columns: users, values: weights } = transpose(vectors, termCount);
  /** Where the current item stands among each term's users. */
  const places = starts.slice(0, -1);
  const scores = new Float32Array(size);
  const touched = new Uint32Array(size + 1);

  const addCosines = (item: number): number => {
    let count = 0;
    for (let entry = vectors.offsets[item]; entry < vectors.offsets[item + 1]; entry++) {
      const term = vectors.columns[entry];
      const weight = vectors.values[entry];
      const place = places[term]++;
      const end = Math.min(starts[term + 1], place + REACH + 1);
      for (let at = Math.max(starts[term], place - REACH); at < end; at++) {
        const other = users[at];
        touched[count] = other;
        count += Number(scores[other] === 0);
        scores[other] += weight * weights[at];
      }
    }
    return count;
  };

  const keepLikely = (item: number, count: number): number => {
    let kept = 0;
    scores[item] = 0;
    for (let i = 0; i < count; i++) {
      const other = touched[i];
      // Which are likely cannot be predicted, so this does not branch on it.
      const isLikely = Number(scores[other] >= WEAKEST_COSINE);
      scores[other] *= isLikely;
      touched[kept] = other;
      kept += isLikely;
    }
    for (let i = 0; i < kept; i++)
      scores[touched[i]] *= closeness(days[item], days[touched[i]], distant);
    return kept;
  };

  const offsets = new Uint32Array(size + 1);
  const columns = new Uint32Array(size * neighbours);
  const values = new Float32Array(size * neighbours);
  let links = 0;
  for (let item = 0; item < size; item++) {
    if (item % 256 === 0) onProgress(item / size);
    const count = keepLikely(item, addCosines(item));
    moveBestFirst(touched, count, scores, neighbours);
    for (let i = 0; i < Math.min(count, neighbours); i++) {
      columns[links] = touched[i];
      values[links++] = scores[touched[i]];
    }
    for (let i = 0; i < count; i++) scores[touched[i]] = 0;
    offsets[item + 1] = links;
  }
  return { offsets, columns: columns.subarray(0, links), values: values.subarray(0, links) };
}

/**
 * Measures each link against how crowded its ends are (after Zelnik-Manor and Perona, 2004), so that
 * one cut suits both a busy beat, where many articles look alike, and a quiet one.
 */
export function relativeToCrowding(links: SparseMatrix): SparseMatrix {
  const { offsets, columns, values } = links;
  const scales = new Float32Array(rowCount(links)).map((_, item) => {
    let total = 0;
    const ascending = values.slice(offsets[item], offsets[item + 1]).sort();
    for (const value of ascending.subarray(-CROWD)) total += value;
    return Math.max(LEAST_CROWDING, total / CROWD) ** (-CROWDING_POWER / 2);
  });
  const scaled = new Float32Array(values.length);
  for (let item = 0; item < scales.length; item++) {
    for (let link = offsets[item]; link < offsets[item + 1]; link++) {
      scaled[link] = values[link] * scales[item] * scales[columns[link]];
    }
  }
  return { offsets, columns, values: scaled };
}

/** The graph with an edge wherever either end links to the other. */
export function undirected(links: SparseMatrix): SparseMatrix {
  const size = rowCount(links);
  const directions = [links, transpose(links, size)];
  const offsets = new Uint32Array(size + 1);
  const columns = new Uint32Array(2 * links.columns.length);
  const values = new Float32Array(columns.length);
  const latestEdges = new Int32Array(size).fill(-1);
  let edges = 0;
  for (let item = 0; item < size; item++) {
    for (const direction of directions) {
      for (let link = direction.offsets[item]; link < direction.offsets[item + 1]; link++) {
        const other = direction.columns[link];
        if (latestEdges[other] < offsets[item]) latestEdges[other] = edges++;
        const edge = latestEdges[other];
        columns[edge] = other;
        // The two directions may differ by rounding, and the clustering needs them equal.
        values[edge] = Math.max(values[edge], direction.values[link]);
      }
    }
    offsets[item + 1] = edges;
  }
  return { offsets, columns: columns.subarray(0, edges), values: values.subarray(0, edges) };
}
