import { defineMessages } from "../shared/language";

/** The names of the follow-up methods and their settings, which Follow and the Lab share. */
export const methodMessages = defineMessages(
  {
    methods: {
      adaptive: "Default",
      paper: "Paper",
      random: "Random negatives",
      similarity: "Similarity only",
    },
    measures: { dice: "Dice", cosine: "Cosine", jaccard: "Jaccard", inner: "Inner product" },
    settings: {
      positiveThreshold: "Least similarity of a positive",
      mostPositives: "Most positives",
      fewestPositives: "Fewest positives",
      negativeThreshold: "Greatest similarity of a negative",
      negativesPerPositive: "Negatives for each positive",
      seed: "Random seed",
    },
    reset: "Reset to the paper’s values",
  },
  {
    methods: {
      adaptive: "標準",
      paper: "論文の手法",
      random: "ランダム負例",
      similarity: "類似度のみ",
    },
    measures: { dice: "Dice係数", cosine: "コサイン", jaccard: "Jaccard係数", inner: "内積" },
    settings: {
      positiveThreshold: "正例の類似度の下限",
      mostPositives: "正例数の上限",
      fewestPositives: "正例数の下限",
      negativeThreshold: "負例の類似度の上限",
      negativesPerPositive: "正例1件あたりの負例数",
      seed: "乱数シード",
    },
    reset: "論文の値に戻す",
  },
);
