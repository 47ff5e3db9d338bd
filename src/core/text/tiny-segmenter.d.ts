declare module "tiny-segmenter" {
  export default class TinySegmenter {
    /** The weight tables, such as `UW1__`: a feature's value to its weight. */
    [table: `${"U" | "B" | "T"}${"W" | "C" | "P" | "Q"}${number}__`]: Record<string, number>;
    BIAS__: number;
    ctype_(character: string): string;
    segment(text: string): string[];
  }
}
