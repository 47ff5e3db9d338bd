import { range } from "../math/arrays";
import { randomBelow, seededRandom } from "../math/random";
import type { SparseMatrix } from "../math/sparse";
import { type Themes, leadingTheme } from "./themes";

export const SUBJECTS = [
  "ferry harbour captain voyage anchor cargo sailor tide",
  "ballot senate mayor campaign voter minister cabinet poll",
  "striker goal league coach stadium referee penalty trophy",
  "vaccine nurse clinic virus surgeon patient ward dose",
].map((words) => words.split(" "));

const FILLER = "morning people city week plan report number group".split(" ");

/** Articles of six sentences, each about the subject that its `category` numbers. */
export function plantedArticles(sizes: number[], seed = 1) {
  const random = seededRandom(seed);
  return sizes.flatMap((size, subject) => {
    const word = () => (random() < 0.7 ? SUBJECTS[subject] : FILLER)[randomBelow(random, 8)];
    const sentence = () => `The ${range(5).map(word).join(" ")}.`;
    return range(size).map(() => ({
      title: `${word()} ${word()}`,
      body: range(6).map(sentence).join(" "),
      category: String(subject),
    }));
  });
}

export function leadersOf(themes: Themes) {
  return range(themes.articles.length).map((row) => leadingTheme(themes, row));
}

export function sparseOf(rows: number[][]): SparseMatrix {
  const entries = rows.map((row) => [...row.entries()].filter(([, value]) => value !== 0));
  return {
    offsets: Uint32Array.from(range(rows.length + 1), (row) => entries.slice(0, row).flat().length),
    columns: Uint32Array.from(entries.flat(), ([column]) => column),
    values: Float32Array.from(entries.flat(), ([, value]) => value),
  };
}
