import { expect, test } from "vitest";
import { parseReferences } from "./references";
import { rougeAgainst } from "./rouge";

const ROOMY = { unit: "words", limit: 100 };

test("matches are clipped, and summed over the references before dividing", () => {
  // Words: 3 of 4 and 1 of 2. Pairs: "the boat" of 3, and none of 1.
  const rougeOf = rougeAgainst(["the boat the pier", "boat sank"], ROOMY);
  expect(rougeOf("The boat, boat; pier.")).toEqual({ rouge1: 4 / 6, rouge2: 1 / 4 });
});

test("stems words of four letters or more, irregular ones too", () => {
  expect(rougeAgainst(["ferries sank"], ROOMY)("Ferry sinking")).toEqual({ rouge1: 1, rouge2: 1 });
  expect(rougeAgainst(["its"], ROOMY)("it").rouge1).toBe(0);
});

test("summary and references are both cut to the budget", () => {
  const rougeOf = rougeAgainst(["aa   bb cc"], { unit: "bytes", limit: 5 });
  expect(rougeOf("aa zz bb")).toEqual({ rouge1: 1 / 2, rouge2: 0 });
});

test("Japanese is counted in words", () => {
  // 私|の|名前|は|中野|です
  const rougeOf = rougeAgainst(["私の名前は中野です"], ROOMY);
  expect(rougeOf("私の名前は田中です")).toEqual({ rouge1: 5 / 6, rouge2: 3 / 5 });
});

test("an empty summary scores 0", () => {
  expect(rougeAgainst(["ferry"], ROOMY)("")).toEqual({ rouge1: 0, rouge2: 0 });
});

test("references of one story add up, and a bad line is named", () => {
  const row = (story, references) => JSON.stringify({ story, references });
  const text = `\ufeff${row(7, ["a"])}\r\n\n${row("7", ["b"])}\n`;
  expect([...parseReferences(text)]).toEqual([["7", ["a", "b"]]]);
  for (const bad of ["null", "{", row("x", []), row("x", [1]), row(null, ["a"])]) {
    expect(() => parseReferences(text + bad)).toThrow("Line 4 ");
  }
});
