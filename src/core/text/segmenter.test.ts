import fc from "fast-check";
import TinySegmenter from "tiny-segmenter";
import { expect, test } from "vitest";
import { sampleArticles } from "../testing";
import { Segmenter } from "./segmenter";

const stock = new TinySegmenter();
const segmenter = new Segmenter();

function split(text) {
  const units = Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0));
  const count = segmenter.split(units, units.length);
  const ends = Array.from(segmenter.ends.subarray(0, count));
  return ends.map((end, i) => text.slice(ends[i - 1] ?? 0, end));
}

test("splits the Japanese sample exactly as the package does", () => {
  for (const { title, body } of sampleArticles("ja")) {
    expect(split(title + body)).toEqual(stock.segment(title + body));
  }
});

test("splits any string of the package's own features as the package does", () => {
  const features = Object.entries(stock)
    .filter(([name]) => /^[UBT]W\d__$/.test(name))
    .flatMap(([, table]) => Object.keys(table));
  const piece = fc.oneof(fc.constantFrom(...features), fc.constantFrom("鬱", "ヴ", "a", "7", "𠮷"));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(split(pieces.join(""))).toEqual(stock.segment(pieces.join("")));
    }),
    { seed: 1, numRuns: 5000 },
  );
});
