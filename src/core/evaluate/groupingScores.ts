import { groupBy, mean, range, sum } from "../math/arrays";
import { bestMatching } from "./hungarian";

export type GroupingScore = { accuracy: number; f: number };

/**
 * Accuracy and macro-F, after groups are matched one to one with classes so that most articles agree.
 * An article in no group (−1) counts as wrong.
 */
export function scoreGrouping(
  groupOf: ArrayLike<number>,
  labels: readonly string[],
): GroupingScore {
  const articles = range(labels.length);
  const classes = [...groupBy(articles, (i) => labels[i]).values()];
  const groupCount = articles.reduce((most, i) => Math.max(most, groupOf[i] + 1), 0);
  const overlaps = classes.map((members) => {
    const counts = range(groupCount).fill(0);
    for (const i of members) if (groupOf[i] >= 0) counts[groupOf[i]]++;
    return counts;
  });
  const matches = bestMatching(overlaps).map((group, c) => {
    if (group < 0) return { agreed: 0, f: 0 };
    const agreed = overlaps[c][group];
    const groupSize = sum(overlaps.map((counts) => counts[group]));
    return { agreed, f: (2 * agreed) / (groupSize + classes[c].length) };
  });
  return {
    accuracy: sum(matches.map(({ agreed }) => agreed)) / labels.length,
    f: mean(matches.map(({ f }) => f)),
  };
}
