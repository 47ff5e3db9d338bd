/** A uniform number in [0, 1) at each call. */
export type Random = () => number;

/** A Weyl sequence through a 32-bit finaliser: the same on every engine. */
export function seededRandom(seed: number): Random {
  const state = Int32Array.of(seed);
  return () => {
    state[0] += 0x9e3779b9;
    let bits = state[0];
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

/** Shuffles in place (Fisher and Yates). */
export function shuffle<T extends { length: number; [i: number]: unknown }>(
  items: T,
  random: Random,
): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = randomBelow(random, i + 1);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
