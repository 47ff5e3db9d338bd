import { mean } from "../math/arrays";
import { wordsOf } from "../text/words";
import { conceptUsesOf, describer } from "./conceptFeatures";
import { type ConceptWeights, chanceOf } from "./concepts";
import { type Report, readGroup } from "./group";

/** `used` is the share of the references that use the concept. */
export type Example = { features: Float64Array; used: number };

const NEWTON_STEPS = 12;

/** Fits the chance that a reference uses a concept: of words first, since pairs build on that. */
export function fitConceptWeights(
  groups: readonly { reports: Report[]; references: string[] }[],
): ConceptWeights {
  const lessons = groups.map(({ reports, references }) => lessonOf(reports, references));
  const word = fitLogistic(lessons.flatMap(({ words }) => words));
  return { word, pair: fitLogistic(lessons.flatMap(({ pairsGiven }) => pairsGiven(word))) };
}

function lessonOf(
  reports: Report[],
  references: string[],
): { words: Example[]; pairsGiven: (wordWeights: number[]) => Example[] } {
  const group = readGroup(reports, true);
  const { terms } = group;
  const uses = conceptUsesOf(group);
  const describe = describer(group, uses);
  const written = references.map(
    (text) =>
      ` ${wordsOf(text)
        .map(({ term }) => term)
        .join(" ")} `,
  );
  const exampleOf = (concept: number, parts: number[], chances: Float64Array): Example => {
    const phrase = ` ${parts.map((term) => terms[term].text).join(" ")} `;
    const used = mean(written.map((text) => Number(text.includes(phrase))));
    return { features: describe(concept, chances).slice(), used };
  };
  const words = terms.map((_, term) => exampleOf(term, [term], new Float64Array()));
  const pairsGiven = (wordWeights: number[]): Example[] => {
    const chances = Float64Array.from(words, ({ features }) => chanceOf(features, wordWeights));
    return Array.from({ length: uses.pairs.length / 2 }, (_, pair) =>
      exampleOf(terms.length + pair, uses.pairs.slice(2 * pair, 2 * pair + 2), chances),
    );
  };
  return { words, pairsGiven };
}

/** Logistic regression with the penalty ½|w|², by Newton's method, to three decimals. */
export function fitLogistic(examples: readonly Example[]): number[] {
  const size = examples[0].features.length;
  let weights = Array.from({ length: size }, () => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // Each row is a row of the Hessian, and then the gradient.
    const system = weights.map((weight, i) => [...weights.map((_, j) => Number(i === j)), weight]);
    for (const { features, used } of examples) {
      const chance = chanceOf(features, weights);
      for (const [i, row] of system.entries()) {
        for (let j = 0; j < size; j++) row[j] += chance * (1 - chance) * features[i] * features[j];
        row[size] += (chance - used) * features[i];
      }
    }
    const change = solve(system);
    weights = weights.map((weight, i) => weight - change[i]);
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** Gauss-Jordan elimination in place. A positive definite system needs no pivoting. */
function solve(system: number[][]): number[] {
  for (const [i, pivot] of system.entries()) {
    for (const row of system.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return system.map((row, i) => row[system.length] / row[i]);
}
