/** Every article in order of similarity to a seed, nearest first, ties in file order. */
export class Ranking {
  /** By article. None is negative. */
  readonly similarities: Float32Array;
  readonly order: Uint32Array;

  constructor(similarities: Float32Array) {
    this.similarities = similarities;
    // Floats that are not negative sort as their bits do. With the article in the low half of a
    // 64-bit key, the native sort needs no comparator, which makes it several times quicker.
    const bits = new Uint32Array(similarities.buffer, similarities.byteOffset, similarities.length);
    const halves = new Uint32Array(2 * bits.length);
    for (let article = 0; article < bits.length; article++) {
      halves[2 * article] = article;
      halves[2 * article + 1] = ~bits[article];
    }
    new BigUint64Array(halves.buffer).sort();
    this.order = new Uint32Array(bits.length);
    for (let rank = 0; rank < bits.length; rank++) this.order[rank] = halves[2 * rank];
  }

  /** How many articles are more similar than this. */
  above(threshold: number): number {
    return this.count((similarity) => similarity > threshold);
  }

  atLeast(threshold: number): number {
    return this.count((similarity) => similarity >= threshold);
  }

  private count(passes: (similarity: number) => boolean): number {
    let low = 0;
    let high = this.order.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (passes(this.similarities[this.order[middle]])) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
