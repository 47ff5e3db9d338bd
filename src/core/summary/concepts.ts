import { TermKind } from "../text/terms";
import type { Group } from "./group";

export type Concepts = { ofSentence: number[][]; worth: Float64Array; decay: Float64Array };

export function conceptsOf({ sentences, terms, reports }: Group): Concepts {
  const pairs = new Map<number, number>();
  const parts: number[][] = terms.map((_, i) => [i]);
  const ofSentence = sentences.map(({ words }) => {
    const concepts = [...words];
    for (let i = 1; i < words.length; i++) {
      const key = words[i - 1] * terms.length + words[i];
      if (!pairs.has(key)) pairs.set(key, parts.push([words[i - 1], words[i]]) - 1);
      concepts.push(pairs.get(key) ?? 0);
    }
    return concepts;
  });
  const n = parts.length;
  const evidence = new Float64Array(n);
  const df = new Float64Array(n);
  const last = new Int32Array(n).fill(-1);
  const tf = new Float64Array(n);
  const first = new Float64Array(n);
  for (const [s, { report, position }] of sentences.entries()) {
    for (const c of ofSentence[s]) {
      if (last[c] !== report) {
        last[c] = report;
        df[c]++;
        tf[c] = 1;
        evidence[c] += first[c] = 1 / Math.sqrt(1 + position) / reports.length;
      } else evidence[c] += first[c] * Math.log(++tf[c] / (tf[c] - 1));
    }
  }
  const worth = evidence.map((e, c) => {
    if (df[c] < Math.min(3, reports.length)) return 0;
    if (parts[c].some((t) => /dai$|^-said|^told/.test(terms[t].text))) return 0;
    return c < terms.length ? (terms[c].kind === TermKind.stop ? 0.2 : 0.4) * e : 0.6 * e ** 1.25;
  });
  return { ofSentence, worth, decay: worth.map(() => 0.5) };
}
