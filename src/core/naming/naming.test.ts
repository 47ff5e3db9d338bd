import { expect, test } from "vitest";
import { findTerm } from "../index/vocabulary";
import { range } from "../math/arrays";
import { corpusOf } from "../testing";
import { wordsOf } from "../text/words";
import { nameOf } from "./names";
import { wholeWords, wholeWordsIn } from "./wholeWords";

const termsOf = (corpus, words) =>
  wordsOf(words).map(({ term }) => findTerm(corpus.index.vocabulary, term));

/** The whole words for every term of the texts that one of `parts` is or holds. */
function wordsIn(bodies, parts, lists = {}) {
  const texts = bodies.map((body) => ({ title: "", body }));
  const corpus = { ...corpusOf(texts), wordLists: { keepWhole: [], leaveOut: [], ...lists } };
  const all = bodies.flatMap(wordsOf).map(({ term }) => term);
  const terms = parts
    .flatMap((part) => all.filter((term) => term.includes(part)))
    .map((term) => findTerm(corpus.index.vocabulary, term));
  return wholeWordsIn(corpus, texts, [...new Set(terms)], 10);
}

test.each([
  [
    "India crash Air Boeing",
    "Air India jet crash: Boeing sends team",
    "Air India · crash · Boeing",
  ],
  ["ferry 19 rocks", "Ferries hit rocks, 19 hurt", "Ferries · rocks"],
  ["崩落 トンネル 県道", "県道でトンネル崩落", "トンネル崩落 · 県道"],
  ["Averil", "Ferry aground off Port Averil", "Port Averil"],
  ["Averil", "Ferry Aground off Stormy Averil", "Averil"],
  ["総裁", "総裁選へ立候補", "総裁選"],
  ["倉庫 火災", "倉庫火災受け点検", "倉庫火災"],
  ["Iran Iranian talks", "Iranian envoy says Iran wants talks", "Iran · talks"],
  ["Neill ferry", "O’Neill’s ferry | Letters", "O’Neill · ferry"],
  ["HBTV ferry quay", "Night ferry strikes the quay - HBTV News", "ferry · quay"],
  ["Harbour Watch 座礁", "【Harbour Watch】貨物船が座礁", "座礁"],
])("the words %s under the headline %s are named %s", (words, title, name) => {
  const corpus = corpusOf([{ title }]);
  expect(nameOf(corpus, [0], termsOf(corpus, words))).toBe(name);
});

test("parts that the headlines always print together are one, however long", () => {
  const titles = ["が開幕", "で優勝"].map((end) => `ノーザン・ハーバー・フェスティバル${end}`);
  const corpus = corpusOf(titles.map((title) => ({ title })));
  const terms = termsOf(corpus, "ノーザン ハーバー フェスティバル");
  expect(nameOf(corpus, [0, 1], terms)).toBe("ノーザン・ハーバー・フェスティバル");
});

test("with no terms given, a set is named by the words that its articles share", () => {
  const corpus = corpusOf([
    { title: "Kestrel Bridge shut" },
    { title: "Cracks in Kestrel Bridge" },
    { title: "Kestrel Bridge reopens" },
    { title: "Apple harvest" },
  ]);
  expect(nameOf(corpus, [0, 1, 2])).toMatch(/^Kestrel Bridge · /);
});

test.each([
  ["漁船の乗組員は無事だった。", "組", ["乗組員"]],
  ["夏の甲子園が始まる。", "甲子", ["甲子園"]],
  ["首位のJリーグで。", "リーグ", ["Jリーグ"]],
  ["今日はタケちゃんが来た。", "タケ", ["タケちゃん"]],
  ["みなみ銀行が破綻した。", "銀行", ["みなみ銀行"]],
  ["大会は3日目に入った。", "日目", []],
  ["掲示板に書き込んだ。", "書き込", []],
  ["方針を見直した。", "見直", []],
  ["See https://harbour.example/news/ferry for more.", "harbour", []],
])("in %s, %s is shown as %j", (text, part, words) => {
  expect(wordsIn([text], [part])).toEqual(words);
});

test("a word is printed as these articles print it, not as the corpus does", async () => {
  const corpus = corpusOf([{ body: "A levy, a levy, a levy." }, { body: "Music by Levi." }]);
  expect(await wholeWords(corpus, [1], termsOf(corpus, "levy"), 1)).toEqual(["Levi"]);
});

test("a line that every article ends in names none of them", () => {
  const bodies = range(3).map((i) => `Ferry ${i} sailed.\nSubscribe today`);
  expect(wordsIn(bodies, ["subscrib", "ferri"])).toEqual(["Ferry"]);
});

test("a word that is mostly in a column's tag is passed over where it is not", () => {
  const bodies = range(3).map((i) => `【Harbour Watch】第${i}便が座礁`);
  expect(wordsIn([...bodies, "Harbour&Sea の特集"], ["harbour", "座礁"])).toEqual(["座礁"]);
});

test("a word to keep whole is never cut, even at a particle or a stop word", () => {
  const text = "Bank of Kesmouth rose. 銀河の森が開園した。";
  expect(wordsIn([text], ["kesmouth", "銀河"])).toEqual(["Kesmouth", "銀河"]);
  const keepWhole = ["bank of kesmouth", "銀河の森", "(", ""];
  expect(wordsIn([text], ["kesmouth", "銀河"], { keepWhole })).toEqual([
    "Bank of Kesmouth",
    "銀河の森",
  ]);
});

test("leaving out 日本プロ野球 does not remove 野球, nor the other way round", () => {
  const texts = [...range(9).map((i) => `${i}、日本プロ野球が開幕`), "少年が野球を始めた"];
  expect(wordsIn(texts, ["野球"])).toEqual(["日本プロ野球"]);
  expect(wordsIn(texts, ["野球"], { leaveOut: ["日本プロ野球"] })).toEqual(["野球"]);
  expect(wordsIn(texts, ["野球"], { leaveOut: ["野球"] })).toEqual(["日本プロ野球"]);
});

test("a word is left out in all its forms", () => {
  expect(wordsIn(["Ferries halted"], ["ferri"], { leaveOut: ["ferry"] })).toEqual([]);
});
