// News puts what matters first. A term's emphasis in an article is its count, where a title word
// counts 5 and the body's kept word p counts 1 + 2.5·e^(−p/40).

/** Emphasis is summed in fixed point, in these parts of one. */
export const EMPHASIS_UNIT = 16;
export const TITLE_EMPHASIS = 5;

/** What a word counts for beyond 1, by its place. The last value holds for all later places. */
export const TITLE_EXTRA = Uint8Array.of((TITLE_EMPHASIS - 1) * EMPHASIS_UNIT);
export const BODY_EXTRA = Uint8Array.from({ length: 256 }, (_, place) =>
  Math.round(EMPHASIS_UNIT * 2.5 * Math.exp(-place / 40)),
);

const STEPS_PER_LOG = 40;

const PACKED = Uint8Array.from({ length: 10_000 }, (_, emphasis) =>
  Math.min(255, Math.round(STEPS_PER_LOG * Math.log(Math.max(1, emphasis / EMPHASIS_UNIT)))),
);

/** One byte, on a log scale that ends near 600 mentions. */
export function packEmphasis(emphasis: number): number {
  return PACKED[Math.min(emphasis, PACKED.length - 1)];
}

/** 1 + ln(emphasis). */
export function dampedEmphasis(packed: number): number {
  return 1 + packed * (1 / STEPS_PER_LOG);
}
