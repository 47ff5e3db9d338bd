import { withRoom } from "../math/arrays";
import { PADDING_CODE, ROW, SegmenterWeights } from "./segmenterWeights";

const JOINED = 1;
const BROKEN = 2;

/** Splits Japanese exactly as the tiny-segmenter package does, with its weights in typed tables. */
export class Segmenter {
  private readonly weights = new SegmenterWeights();
  /** After `split`, the position at which each word ends. */
  ends = new Uint32Array(256);

  /** Splits the first `length` UTF-16 code units, and returns the number of words. */
  split(units: Uint16Array, length: number): number {
    if (length === 0) return 0;
    const { weights } = this;
    const { symbols, runWeights, longerRun, linkedSymbols, extendableRows } = weights;
    const ends = (this.ends = withRoom(this.ends, length));
    let words = 0;
    let decisions = 0;
    let types = 0;
    let lastSymbol = 0;
    let lastPair = 0;
    // Each character adds to the six boundaries whose windows hold it; due0 is complete first.
    let due0 = 0;
    let due1 = 0;
    let due2 = 0;
    let due3 = 0;
    let due4 = 0;
    for (let i = -2; i < length + 2; i++) {
      const code =
        i < 0 ? PADDING_CODE + 3 + i : i < length ? units[i] : PADDING_CODE + 3 + i - length;
      const symbol = symbols[code];
      let pair = 0;
      let triple = 0;
      if (symbol < linkedSymbols) {
        pair = longerRun[lastSymbol * linkedSymbols + symbol];
        if (lastPair < extendableRows) triple = longerRun[lastPair * linkedSymbols + symbol];
      }
      lastSymbol = symbol;
      lastPair = pair;
      const one = symbol * ROW;
      const two = pair * ROW;
      const three = triple * ROW;
      const score = due0 + runWeights[one + 5] + runWeights[three + 3];
      due0 = due1 + runWeights[one + 4] + runWeights[two + 3] + runWeights[three + 2];
      due1 = due2 + runWeights[one + 3] + runWeights[two + 2] + runWeights[three + 1];
      due2 = due3 + runWeights[one + 2] + runWeights[two + 1] + runWeights[three];
      due3 = due4 + runWeights[one + 1];
      due4 = runWeights[one];
      types = ((types << 3) | weights.typeOf(code)) & 0x3ffff;

      const boundary = i - 2;
      if (boundary < 1) continue;
      const breaks = Number(score + weights.contextScore(decisions, types) > 0);
      ends[words] = boundary;
      words += breaks;
      decisions = ((decisions << 2) | (JOINED + breaks * (BROKEN - JOINED))) & 63;
    }
    ends[words] = length;
    return words + 1;
  }
}
