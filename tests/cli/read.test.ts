import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile, zokuho } from "./zokuho";

test("prints other columns flat, and the key for a missing id", () => {
  const path = scratchFile("a.csv", "見出し,本文,日付,page\n橋,閉じた。,H10.10.5,27\n船,,,9\n");
  const { status, rows, stderr } = zokuho("read", path);
  expect(status).toBe(0);
  expect(rows).toEqual([
    {
      id: expect.stringMatching(/^[0-9a-f]{16}$/),
      title: "橋",
      body: "閉じた。",
      date: "1998-10-05",
      page: "27",
    },
    { id: expect.any(String), title: "船", body: "", date: null, page: "9" },
  ]);
  expect(stderr).toContain("2 read, 2 kept, 1 undated, 1 headline only");
});

test("reads a folder in order of name; a bad file fails the command but stops no other", () => {
  const folder = dirname(scratchFile("a.pdf", "%PDF-1.7"));
  mkdirSync(join(folder, "ports"));
  writeFileSync(join(folder, "ports", "2.txt"), "It was towed.");
  writeFileSync(join(folder, "ports", "1.txt"), "It stalled.");
  const { status, rows, stderr } = zokuho("read", folder);
  expect(rows).toMatchObject([
    { body: "It stalled.", category: "ports" },
    { body: "It was towed." },
  ]);
  expect(stderr).toContain("a.pdf: This is a PDF");
  expect(status).toBe(1);
});

test("an open question is one line that names the flag, and the flags answer it", () => {
  const path = scratchFile("a.csv", "date,title,kiji\n01/02/2024,A,One\n01/03/2024,B,Two\n");
  expect(zokuho("read", path)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^zokuho: a\.csv: .*01\/02\/2024.*--date-order dmy or mdy\.\n$/),
  });
  const flags = ["--date-order", "dmy", "--column", "body=kiji", "--from", "2024-03-01"];
  expect(zokuho("read", path, ...flags).rows).toMatchObject([{ body: "Two", date: "2024-03-01" }]);
});

test("a missing file is one line", () => {
  expect(zokuho("read", "no-such.csv")).toMatchObject({
    status: 1,
    stderr: "zokuho: no-such.csv: There is no such file or folder.\n",
  });
});
