import { range } from "../../math/arrays";
import { type Random, randomBelow } from "../../math/random";
import { type SparseMatrix, rowCount } from "../../math/sparse";
import { documentFrequencies } from "../bags";
import { latentSpace, latentVectors } from "./lsa";
import { Partition, groupSums } from "./partition";
import { reweigh } from "./vectors";

/** Groups of vectors whose columns have been multiplied by `wordWeights`. */
export type FittedGroups = { partition: Partition; wordWeights: Float32Array };

const AXES_A_GROUP = 2;
const SHARPENINGS = 3;

/** A start costs rows × groups², so large jobs get fewer. */
const STARTS = { least: 4, most: 20, budget: 1e7 };

const FLOOR_AXIS = 32;
const ABOVE_FLOOR = 1.8;

/**
 * A subject that many articles share stands out in LSA as a strong axis, over a floor of weak ones
 * that falls away slowly. Counts the axes that stand well clear of that floor.
 */
export function proposeGroupCount(
  vectors: SparseMatrix,
  wordCount: number,
  random: Random,
): number {
  const floorAxis = Math.min(FLOOR_AXIS, Math.ceil(rowCount(vectors) / 2));
  const { energies } = latentSpace(vectors, wordCount, floorAxis, random);
  const bar = Math.max(ABOVE_FLOOR * energies[floorAxis - 1], 1e-6);
  return Math.max(2, energies.filter((energy) => energy > bar).length);
}

/**
 * Finds the groups in a latent space, where chance words count for little and random starts soon agree.
 * Then settles the doubtful articles on their own words, weighted by how well each tells groups apart.
 */
export function fitGroups(
  vectors: SparseMatrix,
  wordCount: number,
  groupCount: number,
  random: Random,
  onProgress: (done: number) => void,
): FittedGroups {
  const rows = rowCount(vectors);
  const axes = AXES_A_GROUP * groupCount;
  const latent = latentVectors(latentSpace(vectors, wordCount, axes, random));
  const affordable = Math.round(STARTS.budget / (rows * groupCount ** 2));
  const starts = Math.max(STARTS.least, Math.min(STARTS.most, affordable));
  const { groupOf } = range(starts)
    .map((start) => {
      onProgress(0.4 + (0.4 * start) / starts);
      const drawn = new Int32Array(rows).map(() => randomBelow(random, groupCount));
      return new Partition(latent, axes, drawn, groupCount).improve(30);
    })
    .reduce((a, b) => (b.cohesion > a.cohesion ? b : a));

  let partition = new Partition(vectors, wordCount, groupOf, groupCount).improve(1);
  let wordWeights: Float32Array = new Float32Array(wordCount).fill(1);
  const frequency = documentFrequencies(vectors, wordCount);
  for (let round = 0; round < SHARPENINGS; round++) {
    onProgress(0.8 + (0.2 * round) / SHARPENINGS);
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
