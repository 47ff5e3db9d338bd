import { expect, test } from "vitest";
import * as files from "../fixtures/testing";
import { docxOf, fixture, readAll } from "../testing";

test("Nexis DOCX: the cover, captions and classification stay out, and the date is the article's", async () => {
  const { articles, warnings } = await readAll(docxOf(files.NEXIS_UNI));
  expect(articles).toMatchObject([
    {
      title: "Lessons of May 2, 1999",
      source: "Harbour Post",
      date: "2021-03-04T21:20",
      body: "Smith & Sons reported.\nMayor: we will wait.",
      extra: { byline: "Ada Quill", subject: "PORTS (90%)" },
    },
    { title: "Fähre fährt", date: "2001-03-08", body: "Sie fährt." },
  ]);
  expect(warnings).toEqual([]);
});

test("Nexis DOCX: a count that differs from the cover's is reported", async () => {
  const { report } = await readAll(docxOf(files.NEXIS_UNI.slice(0, -7)));
  expect(report.warnings).toMatchObject([{ code: "coverCount", examples: ["1 / 2"] }]);
});

test("a Nexis export that was saved as text reads the same", async () => {
  const { articles } = await readAll(files.NEXIS_UNI.join("\r\n"));
  expect(articles).toEqual((await readAll(docxOf(files.NEXIS_UNI))).articles);
});

test("any other Word document is one article", async () => {
  const { articles } = await readAll(docxOf(["First line.", "Second line."]), {}, "notes.docx");
  expect(articles).toMatchObject([{ id: "notes.docx", body: "First line.\nSecond line." }]);
});

test("Nexis TXT: wraps are undone, and a headline may be long or absent", async () => {
  expect((await readAll(files.NEXIS_TEXT)).articles).toMatchObject([
    {
      title: "Bridge shut; Buses detour",
      source: "Harbour Post",
      date: "2021-03-04",
      body: "Engineers shut the bridge.\nMAYOR: We will wait.",
      extra: { byline: "Ada Quill", graphic: "The pier" },
    },
    { title: "", source: "Hafenblatt", date: "2001-03-08", body: "Sie fährt." },
  ]);
});

test("Factiva: both layouts, and a wrapped article counts once", async () => {
  expect((await readAll(files.FACTIVA)).articles).toMatchObject([
    {
      id: "LEPORT0020111229e7ct0001r",
      title: "Le pont fermé",
      date: "2011-12-29T15:32",
      source: "Le Port",
      body: "Le pont est fermé.\nIl rouvrira.",
    },
    {
      title: "Ferry stalls",
      date: "2018-10-07T17:04",
      source: "Harbour Post",
      body: "It stalled.",
    },
  ]);
});

test("Factiva: in an unknown language the date comes from the id", async () => {
  const { articles } = await readAll(files.FACTIVA.replace("décembre", "декабря"));
  expect(articles[0].date).toBe("2011-12-29");
});

test("Asahi: a withheld article is kept as a headline", async () => {
  const { articles, warnings } = await readAll(files.ASAHI);
  expect(articles).toMatchObject([
    {
      title: "港の橋を閉鎖",
      date: "1985-01-01",
      body: "橋を閉じた。\n工事は来月。",
      category: "１社",
    },
    { title: "寄稿", date: "1985-01-02", body: "" },
  ]);
  expect(warnings).toEqual(["withheld"]);
});

test("Yomiuri: a body may be missing or a table", async () => {
  expect((await readAll(files.YOMIURI)).articles).toMatchObject([
    { title: "1986年12月1日の橋", date: "1987-01-07", body: "橋を閉じた。\n工事は来月。" },
    { title: "本文なし", date: "1987-01-08", body: "" },
    { title: "運賃表", date: "1987-01-09", body: "大人 百円" },
  ]);
});

test("Mainichi: the lead is not repeated, a withheld body is none, and old tags work", async () => {
  expect((await readAll(files.MAINICHI)).articles).toMatchObject([
    {
      title: "造船所が増産",
      date: "1998-12-01",
      category: "経済",
      body: "造船所は増産を決めた。\n春から始める。",
    },
    { title: "寄稿", date: "2010-02-03", body: "" },
    { title: "灯台百年", date: "1992-05-06", body: "百年を迎えた。" },
  ]);
});

test("TREC: entities, open tags and each collection's dates", async () => {
  expect((await readAll(files.TREC)).articles).toMatchObject([
    {
      id: "NYT19980601.0001",
      title: "Café shut",
      date: "1998-06-01T09:42:00",
      body: "Smith & Sons shut the café.\nIt was old.",
    },
    { title: "", date: "2009-05-31", body: "One thing happened.\nSo did another." },
    { title: "Tolls rise", date: "1991-05-14" },
  ]);
});

test("Reuters: full, brief and unprocessed stories", async () => {
  expect((await readAll(files.REUTERS)).articles).toMatchObject([
    {
      id: "7",
      title: "TIN CO <TIN> DIGS",
      date: "1987-02-26T15:01:01",
      category: "tin",
      body: "Tin Co dug a mine.\nShares rose.",
    },
    { title: "ZINC FALLS", body: "", category: "", extra: { topics: ["tin", "zinc"] } },
    { title: "", body: "Lead was flat.", date: null },
  ]);
});

test("KH Coder: the deepest heading opens an article, unless another level is chosen", async () => {
  expect((await readAll(files.KH_CODER)).articles).toMatchObject([
    { title: "1998年10月5日 増産", date: "1998-10-05", category: "経済", body: "増産を決めた。" },
    { title: "値上げ", date: null, category: "経済" },
    { title: "値上げ", category: "社会" },
  ]);
  expect((await readAll(files.KH_CODER, { headingLevel: 1 })).titles).toEqual(["経済", "社会"]);
});

test("feeds: nothing of the channel's leaks into an item, and HTML becomes text", async () => {
  expect((await readAll(files.RSS)).articles).toMatchObject([
    {
      title: "Tin <TIN> & zinc",
      date: "2009-09-06T23:20:00",
      body: "Café one.\nTwo.",
      source: "Harbour Post",
    },
    { title: "Undated", date: null, body: "Bold news." },
  ]);
  expect((await readAll(files.ATOM)).articles).toMatchObject([
    {
      title: "Ferry",
      date: "2021-03-04T09:00:00",
      body: "One.\nTwo.",
      url: "https://example.org/2",
    },
  ]);
});

test("text files take their category from their folder, and a date from their name", async () => {
  expect((await readAll(files.LIVEDOOR, {}, "text/ships/ships-12.txt")).articles).toMatchObject([
    {
      id: "ships-12",
      title: "新しい船",
      date: "2010-06-11T14:30:00",
      category: "ships",
      body: "船が来た。\n\n白い船だ。",
    },
  ]);
  expect(
    (await readAll("It stalled.\n", {}, "news/ports/2021-03-04 ferry.txt")).articles,
  ).toMatchObject([{ title: "", body: "It stalled.", date: "2021-03-04", category: "ports" }]);
});

test("a workbook's table is found on a later sheet, below a title", async () => {
  const { articles, warnings } = await readAll(fixture("workbook.xlsx"));
  expect(articles).toMatchObject([
    {
      title: "橋を閉鎖",
      date: "1998-10-05",
      body: "　橋を閉じた。\n工事は来月。",
      extra: { 面: 27 },
    },
    { title: "橋が再開", date: "1998-11-06" },
  ]);
  expect(warnings).toEqual(["sheetsLeftOut", "rowsAboveHeader"]);
});

test.each(["snappy", "zstd", "gzip"])(
  "Parquet with %s gives values that JSON can hold",
  async (codec) => {
    expect((await readAll(fixture(`${codec}.parquet`))).articles).toMatchObject([
      {
        id: "1",
        body: "The ferry stalled.",
        date: "2021-03-04T09:30:00",
        extra: { seen: "2021-06-01", tags: ["port", "sea"] },
      },
      { id: "4611686018427387904", title: "橋を閉鎖", body: "", date: null },
    ]);
  },
);
