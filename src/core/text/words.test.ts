import fc from "fast-check";
import { stemmer } from "stemmer";
import { expect, test } from "vitest";
import { TermKind } from "./terms";
import { wordsOf } from "./words";

const weighed = (text) =>
  wordsOf(text)
    .filter(({ kind }) => kind !== TermKind.stop)
    .map(({ term }) => term);
const printed = (text) => wordsOf(text).map(({ start, end }) => text.slice(start, end));

test("English is stemmed, without stop words or lone letters, but with news words", () => {
  expect(weighed("The ferries’ owner wasn't billed for a fire in 2024.")).toEqual([
    "ferri",
    "owner",
    "bill",
    "fire",
    "2024",
  ]);
});

test("every English word gets the stemmer's stem", () => {
  const endings =
    "ational tional enci anci izer bli alli entli eli ousli ization ation ator alism iveness fulness ousness aliti iviti biliti logi icate ative alize iciti ical ful ness al ance ence er ic able ible ant ement ment ent sion tion ou ism ate iti ous ive ize sses ies s eed ed ing y e ll";
  const letters = Array.from("abcdefghijklmnopqrstuvwxyz");
  for (const ending of [
    ...endings.split(" "),
    ...letters.flatMap((a) => letters.map((b) => a + b)),
  ]) {
    expect(weighed(`Generat${ending}`)).toEqual([stemmer(`generat${ending}`)]);
  }
});

test("no word is stemmed to a lone letter, whose term is never weighed", () => {
  expect(weighed("o OED")).toEqual(["oed"]);
});

test("a stop word and a stem with the same spelling stay apart", () => {
  const [will, willing] = wordsOf("will willing");
  expect(will.term).not.toBe(willing.term);
});

test("other spaced scripts are lower-cased and left unstemmed", () => {
  expect(weighed("Паромы Häfen नमस्ते")).toEqual(["паромы", "häfen", "नमस्ते"]);
});

test("Japanese loses its particles, and Latin and digit runs stay whole inside it", () => {
  expect(weighed("港でＪＲの工事が１２３日に再開")).toEqual([
    "港",
    "jr",
    "工事",
    "123",
    "日",
    "再開",
  ]);
});

test("composed, decomposed and half-width kana give the same words", () => {
  const spellings = ["ダムの工事", "ダムの工事".normalize("NFD"), "ﾀﾞﾑの工事"];
  for (const text of spellings) expect(weighed(text)).toEqual(["ダム", "工事"]);
  expect(printed("ﾀﾞﾑの工事")).toEqual(["ﾀﾞﾑ", "の", "工事"]);
});

test("control characters part words, and names of Object's members are only words", () => {
  expect(printed("ferry\u0000constructor\u001a__proto__")).toEqual([
    "ferry",
    "constructor",
    "proto",
  ]);
});

test("spaced words are what a regular expression finds", () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from("azAZ09 @[`{/:—\u2009éñЖ-’.😢\n")),
    maxLength: 100,
    size: "max",
  });
  fc.assert(
    fc.property(text, (each) => {
      expect(printed(each)).toEqual(each.match(/[\p{L}\p{N}]+/gu) ?? []);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("in any text, words are in order, never overlap, and never split a character", () => {
  const awkward = fc.constantFrom(...Array.from("𠮷田ｶﾞか\u3099葛\u{e0100}豈ーกขa1 ⾦℃㌔㈱½㏂"));
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward, maxLength: 30 }));
  fc.assert(
    fc.property(text, (each) => {
      let last = 0;
      for (const { start, end } of wordsOf(each)) {
        expect(start).toBeGreaterThanOrEqual(last);
        expect(end).toBeGreaterThan(start);
        expect(each.slice(start, end).isWellFormed()).toBe(true);
        last = end;
      }
      expect(last).toBeLessThanOrEqual(each.length);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
