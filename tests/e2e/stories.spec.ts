import type { Page } from "@playwright/test";
import Papa from "papaparse";
import { sampleArticles, warAmongNews } from "../../src/core/testing";
import { zokuho } from "../cli/zokuho";
import {
  SAMPLES,
  type Upload,
  articleList,
  downloaded,
  expect,
  expectAccessible,
  followUps,
  goTo,
  importFiles,
  jsonLines,
  test,
} from "./app";

const rows = (page: Page) => page.getByRole("table").locator("tbody tr");
const column = async (page: Page, cell: number) =>
  (await rows(page).locator(`td:nth-of-type(${cell})`).allInnerTexts()).map(
    (text) => text.split("\n")[0],
  );

async function openStories(page: Page, file: string | Upload = SAMPLES.en, tab = "Stories") {
  await importFiles(page, file);
  await goTo(page, tab);
  await expect(page.getByRole("button", { name: /^(Export|書き出し)/ })).toBeVisible();
}

/** Pairs of articles, each pair with words and a day of its own. */
function pairs(count: number) {
  return Array.from({ length: 2 * count }, (_, i) => ({
    title: `Event${i >> 1} place${i >> 1} ${i % 2 ? "ends" : "begins"}`,
    date: new Date(Date.UTC(2020, 0, 1 + (i >> 1))).toISOString().slice(0, 10),
  }));
}

test("every article is accounted for, and the exports are the command line's table", async ({
  page,
}) => {
  await openStories(page);
  const table = zokuho("stories", SAMPLES.en).rows;
  const alone = table.filter(({ size }) => size === 1).length;
  const named = table.filter(({ typical }) => typical).sort((a, b) => a.story - b.story);
  await expect(
    page.getByText(`${table.length - alone} articles in ${named.length} stories`),
  ).toBeVisible();
  await page.goto(`${page.url()}?flat=1`);
  await expect(rows(page).getByRole("rowheader").getByRole("button")).toHaveText(
    named.map(({ name }) => name),
  );
  await expectAccessible(page);

  const save = async (format: string) => {
    await page.getByRole("button", { name: "Export" }).click();
    return String(await downloaded(page, () => page.getByRole("button", { name: format }).click()));
  };
  expect(JSON.parse(await save("Every article’s story (JSON)"))).toEqual(table);
  const ofStories = zokuho("stories", SAMPLES.en, "--rows", "stories").rows;
  expect(JSON.parse(await save("A row a story (JSON)"))).toEqual(ofStories);
  const csv = Papa.parse(await save("Every article’s story (CSV)"), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(csv).toMatchObject(table.map(({ id, story }) => ({ id, story: String(story) })));

  await page.getByRole("button", { name: `${alone} never followed up` }).click();
  await expect(page.getByText("Within: Never followed up, most prominent first")).toBeVisible();
  const [longest] = zokuho("stories", SAMPLES.en, "--rows", "never-followed-up").rows;
  await expect(articleList(page).getByRole("listitem").first()).toContainText(longest.title);
});

test("sorting, searching and the period are kept in the URL", async ({ page }) => {
  await openStories(page);
  const sortBy = async (
    name: string,
    direction: string,
    cell: number,
    read: (text: string) => number,
  ) => {
    await page.getByRole("columnheader").getByRole("button", { name }).click();
    await expect(page.getByRole("columnheader", { name, exact: true })).toHaveAttribute(
      "aria-sort",
      direction,
    );
    await expect(async () => {
      const values = (await column(page, cell)).map(read);
      if (direction === "descending") values.reverse();
      expect(values).toEqual(values.toSorted((a, b) => a - b));
      expect(values[0]).toBeLessThan(values[values.length - 1]);
    }).toPass();
  };
  await sortBy("Articles", "ascending", 1, Number);
  await sortBy("Days", "descending", 3, Number);
  await sortBy("First report", "ascending", 2, Date.parse);

  await page.getByRole("searchbox").fill("listeria");
  await expect(rows(page)).toHaveText([/Creamery/i]);
  await expect(page).toHaveURL(/q=listeria/);
  await page.reload();
  await expect(rows(page)).toHaveText([/Creamery/i]);
  await page.getByLabel("To", { exact: true }).fill("2024-01-01");
  await expect(page.getByRole("heading", { name: "No story matches" })).toBeVisible();
  await page.getByRole("button", { name: "Show all stories" }).click();
  await expect(rows(page).nth(5)).toBeVisible();
});

test("a story opens in Follow by a click anywhere on its row, and in Summary by keyboard", async ({
  page,
}) => {
  await openStories(page);
  const row = rows(page).filter({ hasText: "Creamery" });
  const headline = await row.getByRole("paragraph").innerText();
  await row.click({ position: { x: 1000, y: 30 } });
  await expect(followUps(page).filter({ hasText: headline })).toBeVisible();
  await expect(page.getByRole("region", { name: "Articles" })).toContainText(headline);

  await page.goBack();
  await row.getByRole("button").first().focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/summary\?of=/);
  await expect(page.getByRole("main")).toContainText("listeria");
});

test("a saga opens into its stories, and each row opens in Follow as exactly its articles", async ({
  page,
}) => {
  await openStories(page, jsonLines("war.jsonl", warAmongNews()));
  await expect(rows(page)).toHaveText([/Zembla.*A saga of 6 stories/]);
  await page.getByRole("button", { name: /^The stories of/ }).click();
  await expect(rows(page)).toHaveCount(7);
  await expectAccessible(page);
  await rows(page).nth(1).locator(".headline").click();
  await expect(followUps(page)).toHaveCount(5);
  await page.goBack();
  await rows(page).first().locator(".headline").click();
  await expect(followUps(page)).toHaveCount(30);
  await expect(page.getByRole("radio", { name: /^Saga 30/ })).toBeChecked();
});

test("a long list draws few rows, is walked by keyboard, and keeps its place", async ({ page }) => {
  await openStories(page, jsonLines("pairs.jsonl", pairs(500)));
  await rows(page).first().getByRole("button").first().focus();
  for (let row = 1; row <= 60; row++) {
    await expect(page.locator(`[aria-rowindex="${row + 2}"]`)).toBeAttached();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
  }
  await expect(page.getByRole("button", { name: /^Event60 / })).toBeFocused();

  await page.mouse.move(600, 600);
  await page.mouse.wheel(0, 100_000);
  const last = page.getByRole("button", { name: /^Event499 / });
  await expect(last).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(60);
  await last.click();
  await expect(page).toHaveURL(/\/follow/);
  await page.goBack();
  await expect(last).toBeInViewport();
  await page.getByRole("button", { name: "First report" }).click();
  await expect(page.getByRole("button", { name: /^Event0 / })).toBeInViewport();
});

test("the work can be cancelled and started again", async ({ page }) => {
  await importFiles(page, SAMPLES.en);
  await goTo(page, "Files");
  // Losing one request keeps the progress bar up for as long as the test needs.
  await page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message).includes('"storyCounts"')) Worker.prototype.postMessage = post;
      else post.call(this, message, ...rest);
    };
  });
  await goTo(page, "Stories");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Find the stories" }).click();
  await expect(rows(page).first()).toBeVisible();
});

test("an undated corpus has stories and no time axis", async ({ page }) => {
  const undated = sampleArticles("en").map(({ title, body }) => ({ title, body }));
  await openStories(page, jsonLines("undated.jsonl", undated));
  await expect(rows(page).filter({ hasText: "Creamery" })).toBeVisible();
  await expect(page.getByRole("columnheader")).toHaveText(["Story", "Articles", "Summary"]);
});

test("a corpus with no stories says so", async ({ page }) => {
  await openStories(
    page,
    jsonLines("two.jsonl", [{ title: "Ferry stalls" }, { title: "Choir wins" }]),
  );
  await expect(page.getByRole("heading", { name: "No two articles report" })).toBeVisible();
  await expect(page.getByRole("button", { name: "2 never followed up" })).toBeVisible();
});

test("the counts say where a reprint with no follow-up is in both", async ({ page }) => {
  const [{ title, body }] = sampleArticles("en");
  const rows = [
    { title, body, source: "Wire" },
    { title, body, source: "Post" },
    { title: "Choir wins" },
  ];
  await openStories(page, jsonLines("reprint.jsonl", rows));
  await expect(page.getByRole("main")).toContainText(
    "2 articles in 1 story · 2 never followed up (1 of them reprinted, and so listed below)",
  );
});

test.describe("in Japanese, on a phone, in the dark", () => {
  test.use({ locale: "ja", colorScheme: "dark", viewport: { width: 390, height: 800 } });

  test("stories are named in Japanese and can be searched", async ({ page }) => {
    await openStories(page, SAMPLES.ja, "ストーリー");
    await page.getByRole("searchbox").fill("ｹﾄﾙ");
    await expect(rows(page)).toHaveText([/ケトル/]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});
