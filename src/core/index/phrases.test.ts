import { expect, test } from "vitest";
import { divideRows, rowOf } from "../math/sparse";
import { Scanner } from "../text/scanner";
import { toUtf8 } from "../text/utf8";
import { countPhrases, keyPhrasesOf } from "./keyPhrases";
import { PhraseWriter } from "./phrases";

/** Each chunk has a scanner of its own, as on a pool of workers. */
function chunkOf(...articles: [title: string, body: string][]) {
  const scanner = new Scanner();
  const writer = new PhraseWriter(scanner.lexicon);
  const formsOf = (text: string) => {
    const count = scanner.scan(toUtf8(text));
    return scanner.forms.slice(0, count);
  };
  for (const [title, body] of articles) writer.add(formsOf(title), formsOf(body));
  return writer.take();
}

test("a phrase is two words in a row, in that order, that two articles open with", () => {
  const chunks = [
    chunkOf(["Post offices", "A post office shut."], ["", "An office post."]),
    chunkOf(
      ["", "Rural Post Office"],
      ["", "Post to the office"],
      ["Post", "Office"],
      ["", `${"filler ".repeat(60)} post office`],
    ),
  ];
  const matrix = divideRows(
    keyPhrasesOf(chunks, countPhrases(chunks)).vectors,
    new Float32Array(6).fill(10),
  );
  expect([...matrix.offsets]).toEqual([0, 1, 1, 2, 2, 2, 2]);
  expect(rowOf(matrix, 0).columns).toEqual(rowOf(matrix, 2).columns);
  const weight = (1.6 * Math.log(2001 / 2.5)) / 10;
  expect(matrix.values[0]).toBeCloseTo((1 + Math.log(5 + 2.5)) * weight, 5);
  expect(matrix.values[1]).toBeCloseTo((1 + Math.log(2.5)) * weight, 5);
});
