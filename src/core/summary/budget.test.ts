import { expect, test } from "vitest";
import { cutToBudget, lengthOf } from "./budget";

test.each([
  ["The well-lit pier\n is shut.", "words", 5],
  ["私の名前は中野です。", "words", 6],
  ["雨。Wi-Fi off.", "words", 3],
  ["𠮷é a", "chars", 4],
  ["𠮷é a", "bytes", 8],
])("%j in %s is %i", (text, unit, length) => {
  expect(lengthOf(text, unit)).toBe(length);
});

test.each([
  ["one two three", "words", 2, "one two"],
  ["私の名前は中野です。", "words", 3, "私の名前"],
  ["a𠮷b", "chars", 2, "a𠮷"],
  ["a𠮷b", "bytes", 4, "a"],
  ["a𠮷b", "bytes", 6, "a𠮷b"],
])("cuts %j in %s to %i", (text, unit, limit, cut) => {
  expect(cutToBudget(text, { unit, limit })).toBe(cut);
});
