import { range } from "../../math/arrays";
import { type Random, randomBelow } from "../../math/random";
import { type SparseMatrix, reweigh, rowCount } from "../../math/sparse";
import { documentFrequencies } from "../bags";
import { latentSpace, latentVectors } from "./lsa";
import { Partition, groupSums } from "./partition";

/** Groups of vectors whose columns have been multiplied by `wordWeights`. */
export type FittedGroups = { partition: Partition; wordWeights: Float32Array };

/** Two axes a group, but beyond this many one is enough. */
const AMPLE_AXES = 64;
const SHARPENINGS = 3;

/** A start costs rows × groups², so large jobs get fewer. */
const STARTS = { least: 2, most: 20, budget: 1e7 };

const FLOOR_AXIS = 32;
const ABOVE_FLOOR = 1.8;
/** The first axis is what all articles share, so the second sets the scale of a real subject. */
const BELOW_SECOND = 6;

/**
 * A subject that many articles share stands out in LSA as a strong axis, over a floor of weak ones
 * that falls away slowly. Counts the axes that stand well clear of that floor.
 */
export function proposeGroupCount(
  vectors: SparseMatrix,
  wordCount: number,
  random: Random,
): number {
  // With few articles or few words, the late axes fall to nothing and are no floor.
  const floorAxis = Math.min(FLOOR_AXIS, Math.ceil(Math.min(rowCount(vectors), wordCount) / 2));
  const { energies } = latentSpace(vectors, wordCount, floorAxis, random);
  const bar = Math.max(
    ABOVE_FLOOR * energies[floorAxis - 1],
    (energies[1] ?? 0) / BELOW_SECOND,
    1e-6,
  );
  return Math.max(2, energies.filter((energy) => energy > bar).length);
}

/** Finds groups in a latent space, where chance words count for little. The best start wins. */
export function latentGroups(
  vectors: SparseMatrix,
  wordCount: number,
  groupCount: number,
  random: Random,
): Int32Array {
  const rows = rowCount(vectors);
  const axes = Math.max(groupCount, Math.min(2 * groupCount, AMPLE_AXES));
  const latent = latentVectors(latentSpace(vectors, wordCount, axes, random));
  const affordable = Math.round(STARTS.budget / (rows * groupCount ** 2));
  return range(Math.max(STARTS.least, Math.min(STARTS.most, affordable)))
    .map(() => {
      const drawn = new Int32Array(rows).map(() => randomBelow(random, groupCount));
      return new Partition(latent, axes, drawn, groupCount).improve(30);
    })
    .reduce((a, b) => (b.cohesion > a.cohesion ? b : a)).groupOf;
}

/** Settles the doubtful articles on their own words, weighted by how well each tells groups apart. */
export function sharpenGroups(
  vectors: SparseMatrix,
  wordCount: number,
  groupOf: Int32Array,
  groupCount: number,
): FittedGroups {
  let partition = new Partition(vectors, wordCount, groupOf, groupCount).improve(1);
  let wordWeights: Float32Array = new Float32Array(wordCount).fill(1);
  const frequency = documentFrequencies(vectors, wordCount);
  for (let round = 0; round < SHARPENINGS; round++) {
    const sums = groupSums(vectors, wordCount, groupOf, groupCount);
    wordWeights = tellingness(sums, frequency, groupCount);
    partition = new Partition(reweigh(vectors, wordWeights), wordCount, groupOf, groupCount);
    partition.improve(2);
  }
  return { partition, wordWeights };
}

/**
 * How well each word tells the groups apart: the Kullback-Leibler divergence between its
 * spread over the groups and all words' spread. A rare word diverges by chance, by about
 * (groups − 1) / (2 · articles with it), so that much is taken off.
 */
function tellingness(sums: Float32Array, frequency: Uint32Array, groupCount: number): Float32Array {
  const masses = new Float64Array(groupCount);
  for (let start = 0; start < sums.length; start += groupCount) {
    for (let group = 0; group < groupCount; group++) masses[group] += sums[start + group];
  }
  const wholeMass = masses.reduce((a, b) => a + b);
  return new Float32Array(frequency.length).map((_, word) => {
    let wordMass = 0;
    for (let group = 0; group < groupCount; group++) wordMass += sums[word * groupCount + group];
    let divergence = 0;
    for (let group = 0; group < groupCount; group++) {
      const share = sums[word * groupCount + group] / wordMass;
      if (share > 0) divergence += share * Math.log((share * wholeMass) / masses[group]);
    }
    const chance = (groupCount - 1) / (2 * frequency[word]);
    // Never zero, or an article whose words are all evenly spread would lose its group.
    return Math.max(divergence - chance, divergence / 10, 1e-4);
  });
}
