// Two earthquakes read alike, yet the reports of each are nearest to one another. So a bond is a
// similarity that is kept as far as the two articles have the same nearest neighbours (after Jarvis
// and Patrick, 1973), and mostly taken away where they have none in common.

const NEIGHBOURS = 6;
/** A bond is the similarity × (UNSHARED + SHARED × √overlap), for an overlap from 0 to 1. */
const UNSHARED = 0.15;
const SHARED = 1.1;
/** A rewrite of the same report says no more about a story's tightness than this. */
const STRONGEST_BOND = 0.6;

/** Takes and gives a symmetric matrix of `size` rows. */
export function bondsOf(similarities: Float32Array, size: number): Float32Array {
  const bonds = overlapsOf(similarities, size);
  for (let at = 0; at < bonds.length; at++) {
    const kept = bonds[at] === 0 ? UNSHARED : UNSHARED + SHARED * Math.sqrt(bonds[at]);
    bonds[at] = Math.min(STRONGEST_BOND, similarities[at] * kept);
  }
  return bonds;
}

/** The cosine of neighbourhoods, in which an article weighs as much as its nearest neighbour. */
function overlapsOf(similarities: Float32Array, size: number): Float32Array {
  const holders = Array.from({ length: size }, (): { place: number; weight: number }[] => []);
  for (let place = 0; place < size; place++) {
    const row = similarities.subarray(place * size, (place + 1) * size);
    const nearest = nearestIn(row);
    if (nearest.length === 0) continue;
    const own = row[nearest[0]];
    const length = Math.sqrt(nearest.reduce((total, other) => total + row[other] ** 2, own ** 2));
    holders[place].push({ place, weight: own / length });
    for (const other of nearest) holders[other].push({ place, weight: row[other] / length });
  }
  const overlaps = new Float32Array(size * size);
  for (const sharing of holders) {
    for (const a of sharing) {
      for (const b of sharing) overlaps[a.place * size + b.place] += a.weight * b.weight;
    }
  }
  return overlaps;
}

/** By insertion, which for so few is several times faster than `topOf`. */
function nearestIn(row: Float32Array): number[] {
  const nearest: number[] = [];
  let least = 0;
  for (let place = 0; place < row.length; place++) {
    if (row[place] <= least) continue;
    let rank = Math.min(nearest.length, NEIGHBOURS - 1);
    for (; rank > 0 && row[nearest[rank - 1]] < row[place]; rank--) {
      nearest[rank] = nearest[rank - 1];
    }
    nearest[rank] = place;
    if (nearest.length === NEIGHBOURS) least = row[nearest[NEIGHBOURS - 1]];
  }
  return nearest;
}
