/**
 * The `limit` candidates with the highest scores, best first. Ties go to the lower number, so the
 * result does not depend on the order of the candidates. O(candidates + limit · log limit) on average.
 */
export function topOf(
  candidates: ArrayLike<number>,
  scores: ArrayLike<number>,
  limit: number,
): Uint32Array {
  const items = new Uint32Array(candidates);
  moveBestFirst(items, items.length, scores, limit);
  return items.slice(0, limit).sort((a, b) => scores[b] - scores[a] || a - b);
}

/** Reorders the first `length` items so that the best `limit` lead, in no order (quickselect). */
export function moveBestFirst(
  items: Uint32Array,
  length: number,
  scores: ArrayLike<number>,
  limit: number,
): void {
  let low = 0;
  let high = length - 1;
  while (low < limit && limit <= high) {
    const pivot = items[(low + high) >>> 1];
    const score = scores[pivot];
    let i = low;
    let j = high;
    while (i <= j) {
      while (scores[items[i]] > score || (scores[items[i]] === score && items[i] < pivot)) i++;
      while (scores[items[j]] < score || (scores[items[j]] === score && items[j] > pivot)) j--;
      if (i > j) break;
      const item = items[i];
      items[i++] = items[j];
      items[j--] = item;
    }
    if (limit <= j) high = j;
    else low = i;
  }
}
