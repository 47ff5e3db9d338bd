import fc from "fast-check";
import { expect, test } from "vitest";
import { articleOf } from "../corpus/article";
import { groupBy, range } from "../math/arrays";
import { BODIES, readGroup } from "../prose/group";
import { corpusOf, sampleArticles } from "../testing";
import { UNITS, lengthOf } from "./budget";
import { MOST_REPORTS, readReports } from "../prose/reports";
import { Summarizer, summarize } from "./summarize";

const storiesIn = (language) => [
  ...groupBy(
    sampleArticles(language).filter(({ story }) => story),
    ({ story }) => story,
  ).values(),
];
const stories = [...storiesIn("en"), ...storiesIn("ja")];
const [story] = stories;

const words = (limit) => ({ budget: { unit: "words", limit } });
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);

function summaryOf(fields, settings = {}) {
  const { front, chosen } = summarize(fields.map(articleOf), settings);
  return textsOf(front[chosen]);
}

test("every member is verbatim, in date order, without repeats and within its budget", () => {
  const budgets = fc.record({
    unit: fc.constantFrom(...UNITS),
    limit: fc.integer({ min: 1, max: 700 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...stories), fc.nat(9), budgets, (articles, most, budget) => {
      const reports = articles.slice(0, most + 1).toReversed();
      const { front, shortfall } = summarize(reports, { budget, generations: 5 });
      expect(shortfall === null).toBe(front.length > 0);
      for (const member of front) {
        expect(lengthOf(member.text, budget.unit)).toBeLessThanOrEqual(budget.limit);
        expect(member.objectives.every((value) => value >= 0 && value < 1 + 1e-9)).toBe(true);
        const printed = member.sentences.map(({ report, inTitle, start, end }) =>
          reports[report][inTitle ? "title" : "body"].slice(start, end),
        );
        expect(textsOf(member)).toEqual([...new Set(printed)]);
        const dates = member.sentences.map(({ report }) => reports[report].date.slice(0, 10));
        expect(dates).toEqual(dates.toSorted());
      }
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("no member beats another on all objectives", () => {
  const { front } = summarize(story);
  expect(front.length).toBeGreaterThan(3);
  for (const { objectives: a } of front) {
    expect(front.some(({ objectives: b }) => b[0] > a[0] && b[1] >= a[1] && b[2] <= a[2])).toBe(
      false,
    );
  }
});

test.each(["best", "paper"])("%s gives the same front whatever was asked before", (method) => {
  const used = new Summarizer(story);
  used.summarize({ method, ...words(40), seed: 9 });
  expect(used.summarize({ method })).toEqual(summarize(story, { method }));
});

test("the paper's summaries stay within the budget, with no room for another sentence", () => {
  const all = readGroup(story, BODIES).sentences.map(({ text }) => text);
  for (const member of summarize(story, { method: "paper", ...words(100) }).front) {
    const room = 100 - lengthOf(member.text, "words");
    const left = all.filter((text) => !textsOf(member).includes(text));
    expect(room).toBeGreaterThanOrEqual(0);
    expect(left.filter((text) => lengthOf(text, "words") <= room)).toEqual([]);
  }
});

test.each(["best", "paper"])("%s keeps pins in every member, and bans out", (method) => {
  const [banned] = summaryOf(story, { method });
  const pinned = summaryOf(story.slice(-1), { method: "paper" }).at(-1);
  for (const member of summarize(story, { method, pinned: [pinned], banned: [banned] }).front) {
    expect(textsOf(member)).toContain(pinned);
    expect(textsOf(member)).not.toContain(banned);
  }
});

const SHUT = "Engineers shut the canal lock on Monday after water broke through its lower gate.";
const OPEN = "The canal lock opened again once engineers had replaced the gate.";

test("pins that cannot all fit give way, the earliest pinned staying", () => {
  const fields = [{ body: `${SHUT} ${OPEN}` }];
  expect(summaryOf(fields, { ...words(20), pinned: [OPEN, SHUT] })).toEqual([OPEN]);
});

test("copies and repeats give a sentence once, from its first report", () => {
  const reports = [
    { date: "2022-05-03", body: `(Wire) ${SHUT}` },
    { date: "2022-06-01", body: OPEN },
    { date: "2022-05-02", body: `${SHUT} `.repeat(50) },
  ].map(articleOf);
  expect(summarize(reports).front[0].sentences).toMatchObject([
    { report: 2, start: 0, text: SHUT },
    { report: 1, text: OPEN },
  ]);
});

test("the corrected death toll is the one given", () => {
  const bodies = [
    "A landslide buried the mountain village of Kurai on Monday, killing 8 people.",
    "At least 20 people died when a landslide buried the mountain village of Kurai.",
    "Officials raised the death toll in Kurai to 41 as rescuers ended their search.",
  ];
  expect(summaryOf(bodies.map((body, i) => ({ body, date: `2022-05-0${i + 1}` })))).toEqual([
    bodies[2],
  ]);
});

test("a body that fits is the summary, and not its headline, even without a full stop", () => {
  const body = SHUT.slice(0, -1);
  expect(summaryOf([{ title: "Canal lock shut", body }])).toEqual([body]);
});

test("comment is quoted only if there is nothing else", () => {
  const view = { body: SHUT, url: "https://example.org/opinion/lock" };
  expect(summaryOf([view, { body: OPEN }])).toEqual([OPEN]);
  expect(summaryOf([view])).toEqual([SHUT]);
});

test("a long story's summary reaches its latest turn, which only one report tells", () => {
  const places = ["Kurai", "Oda", "Hino", "Sawa", "Mino", "Tama"];
  const early = places.map((place) => ({
    date: "2022-05-02",
    body: `${SHUT} Barges from ${place} queued at the canal lock while water poured through the lower gate.`,
  }));
  const closed =
    "The company that ran the canal lock has collapsed, owing its bargemen two million.";
  expect(summaryOf([...early, { date: "2022-11-01", body: closed }], words(32))).toContain(closed);
});

test("a long story tells its developments by their headlines where the leads would not all fit", () => {
  const reports = [
    [
      "2022-01-10",
      "Flood destroys the Kurai canal lock gates",
      "A flood destroyed the gates of the Kurai canal lock, leaving dozens of barges stranded along the valley for the rest of the winter.",
    ],
    [
      "2022-04-12",
      "Police arrest engineer over forged inspection records",
      "Police arrested an engineer over forged inspection records, after searching two offices and a warehouse near the harbour for several hours.",
    ],
    [
      "2022-08-15",
      "Court fines waterways company two million pounds",
      "A court fined the waterways company two million pounds, ending a trial that heard from thirty witnesses across nine long weeks of summer.",
    ],
  ].map(([date, title, body]) => ({ date, title, body }));
  expect(summaryOf(reports, words(26))).toEqual(reports.map(({ title }) => title));
  const saved = reports.map((report) => ({ ...report, title: `${report.title} - KRN 5` }));
  expect(reports.map(({ body }) => body)).toContain(summaryOf(saved, words(26))[0]);
  const sameWeek = reports.map((report, i) => ({ ...report, date: `2022-01-1${i}` }));
  expect(reports.map(({ body }) => body)).toContain(summaryOf(sameWeek, words(26))[0]);
});

test("headlines serve where there are no bodies, or no sentence fits", () => {
  const titles = ["Canal lock shut", "Barges queue for miles"];
  expect(summarize(titles.map((title) => articleOf({ title }))).front[0].text).toBe(
    titles.join("\n"),
  );
  expect(summaryOf([{ title: titles[0], body: SHUT }], words(5))).toEqual([titles[0]]);
  expect(summaryOf([{ title: "運河", body: "水門の修理と".repeat(20_000) }])).toEqual(["運河"]);
});

test.each([
  [[], {}, { reason: "noText" }],
  [[{}, { title: " ", body: "… —" }], {}, { reason: "noText" }],
  [[{ body: SHUT }], { banned: [SHUT] }, { reason: "allBanned" }],
  [[{ body: `${SHUT} ${OPEN}` }], words(10), { reason: "tooShort", shortest: 11 }],
])("says why %j with %j has no summary", (fields, settings, shortfall) => {
  expect(summarize(fields.map(articleOf), settings)).toMatchObject({ front: [], shortfall });
});

test("a huge group is read evenly, from its first day to its last", async () => {
  const size = 3 * MOST_REPORTS - 2;
  const dateOf = (i) => new Date(Date.UTC(2000, 0, size - i)).toISOString().slice(0, 10);
  const { archive } = corpusOf(range(size).map((i) => ({ body: SHUT, date: dateOf(i) })));
  const reports = await readReports(archive, range(size));
  expect(reports.map(({ article }) => article)).toEqual(
    range(MOST_REPORTS).map((i) => size - 1 - 3 * i),
  );
  expect(summaryOf(reports)).toEqual([SHUT]);
});
