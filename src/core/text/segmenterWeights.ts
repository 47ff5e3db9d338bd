import TinySegmenter from "tiny-segmenter";

// TinySegmenter (Taku Kudo) decides whether a word ends between w3 and w4 from a window of six
// characters w1…w6, their types c1…c6, and its last three decisions p1…p3. This module reads the
// package's own weights and lays them out for lookup by integer.

const TYPES = ["O", "M", "H", "I", "K", "A", "N"];
const DECISIONS = ["U", "O", "B"];
const PADDING = ["B3", "B2", "B1", "E1", "E2", "E3"];

/** Codes past UTF-16 stand for the three marks before a text and the three after it. */
export const PADDING_CODE = 0x10000;

/** Room for the weights of one character, pair or triple at each place in the window. */
export const ROW = 8;

type TableName = Extract<keyof TinySegmenter, `${string}${number}__`>;

/** The features of each table: "p2 c2 c3" is the second decision joined to two types. */
const EARLY_FEATURES: Record<string, string> = {
  UP1: "p1", UP2: "p2", UP3: "p3", BP1: "p1 p2", BP2: "p2 p3",
  UC1: "c1", UC2: "c2", BC1: "c2 c3", TC1: "c1 c2 c3", TC2: "c2 c3 c4",
  UQ1: "p1 c1", UQ2: "p2 c2", UQ3: "p3 c3",
  BQ1: "p2 c2 c3", BQ2: "p2 c3 c4", BQ3: "p3 c2 c3", BQ4: "p3 c3 c4",
  TQ1: "p2 c1 c2 c3", TQ2: "p2 c2 c3 c4", TQ3: "p3 c1 c2 c3", TQ4: "p3 c2 c3 c4",
}; // prettier-ignore
const LATE_FEATURES: Record<string, string> = {
  UC3: "c3", UC4: "c4", UC5: "c5", UC6: "c6",
  BC2: "c3 c4", BC3: "c4 c5", TC3: "c3 c4 c5", TC4: "c4 c5 c6",
}; // prettier-ignore

export class SegmenterWeights {
  private readonly source = new TinySegmenter();
  private readonly types = new Int8Array(PADDING_CODE + PADDING.length).fill(-1, 0, PADDING_CODE);
  private readonly earlyScores = new Float32Array(1 << 18).fill(NaN);
  private readonly lateScores = new Float32Array(1 << 12).fill(NaN);
  /** A code's symbol; 0 where no table names it. Those in pairs and triples are numbered first. */
  readonly symbols = new Uint16Array(PADDING_CODE + PADDING.length);
  /** Symbols from this one up are in no pair or triple. */
  readonly linkedSymbols: number;
  /** The row of a longer run, at [row of the shorter run × linkedSymbols + next symbol]. */
  readonly longerRun: Uint16Array;
  /** Rows from this one up start no longer run. */
  readonly extendableRows: number;
  /** At [row × ROW + k], the weight of a run that starts at window place k. A symbol is its row. */
  readonly runWeights: Int32Array;

  constructor() {
    const runs = [
      ...this.runsOf("TW", 3, 4),
      ...this.runsOf("BW", 2, 3),
      ...this.runsOf("UW", 1, 6),
    ];
    let rows = 1;
    const numberSymbols = (longest: (length: number) => boolean): number => {
      for (const { codes } of runs.filter((run) => longest(run.codes.length))) {
        for (const code of codes) this.symbols[code] ||= rows++;
      }
      return rows;
    };
    this.linkedSymbols = numberSymbols((length) => length > 1);
    numberSymbols((length) => length === 1);

    const triples = runs.filter(({ codes }) => codes.length === 3);
    this.longerRun = new Uint16Array((rows + triples.length) * this.linkedSymbols);
    const rowOf = ([first, ...rest]: number[]): number =>
      rest.reduce(
        (row, code) => (this.longerRun[row * this.linkedSymbols + this.symbols[code]] ||= rows++),
        this.symbols[first],
      );
    for (const { codes } of triples) rowOf(codes.slice(0, 2));
    this.extendableRows = rows;
    this.runWeights = new Int32Array((rows + runs.length) * ROW);
    for (const { codes, place, weight } of runs)
      this.runWeights[rowOf(codes) * ROW + place] = weight;
  }

  typeOf(code: number): number {
    if (this.types[code] < 0) {
      this.types[code] = TYPES.indexOf(this.source.ctype_(String.fromCharCode(code)));
    }
    return this.types[code];
  }

  /**
   * The bias and every feature that names no character.
   * @param decisions p1…p3, two bits each
   * @param types c1…c6, three bits each
   */
  contextScore(decisions: number, types: number): number {
    const early = (decisions << 12) | (types >>> 6);
    const late = types & 0xfff;
    const score = this.earlyScores[early] + this.lateScores[late];
    if (!Number.isNaN(score)) return score;
    this.earlyScores[early] = this.source.BIAS__ + this.sum(EARLY_FEATURES, decisions, types);
    this.lateScores[late] = this.sum(LATE_FEATURES, decisions, types);
    return this.earlyScores[early] + this.lateScores[late];
  }

  private sum(features: Record<string, string>, decisions: number, types: number): number {
    const valueOf = ([kind, place]: string): string =>
      kind === "p"
        ? DECISIONS[(decisions >>> (2 * (3 - Number(place)))) & 3]
        : TYPES[(types >>> (3 * (6 - Number(place)))) & 7];
    let total = 0;
    for (const [name, parts] of Object.entries(features)) {
      total += this.table(name)[parts.split(" ").map(valueOf).join("")] ?? 0;
    }
    return total;
  }

  private table(name: string): Record<string, number> {
    return this.source[`${name}__` as TableName];
  }

  private *runsOf(
    family: string,
    length: number,
    tables: number,
  ): Generator<{ codes: number[]; place: number; weight: number }> {
    for (let table = 0; table < tables; table++) {
      // The pair tables start at w2; the others at w1.
      const place = length === 2 ? table + 1 : table;
      for (const [key, weight] of Object.entries(this.table(`${family}${table + 1}`))) {
        const codes = Array.from(key.matchAll(/[BE][123]|[^]/g), ([part]) =>
          part.length === 1 ? part.charCodeAt(0) : PADDING_CODE + PADDING.indexOf(part),
        );
        // A few of the package's keys have the wrong length, and so never match.
        if (codes.length === length) yield { codes, place, weight };
      }
    }
  }
}
