import { expect, test } from "vitest";
import { UNDATED } from "../corpus/days";
import { range } from "../math/arrays";
import { overviewOf } from "./overview";
import { ThemesBuilder } from "./themes";

test("every article is in a period, undated or unassigned, and shares are of their period", () => {
  const builder = new ThemesBuilder(range(18));
  for (const article of range(16)) builder.addToGroup(article < 2 ? 0 : 1, 0);
  builder.add(
    [
      { theme: 0, share: 0.75 },
      { theme: 1, share: 0.25 },
    ],
    0,
  );
  builder.addToGroup(-1, 0);
  const days = Int32Array.from([...range(8).fill(100), ...range(8).fill(102), UNDATED, 5]);
  expect(overviewOf(builder.finish([["small"], ["large"], ["unused"]]), days)).toEqual({
    articles: 18,
    unassigned: 1,
    uncharted: 1,
    periods: [
      { first: 100, last: 101, articles: 8 },
      { first: 102, last: 102, articles: 8 },
    ],
    themes: [
      { words: ["large"], size: 14, share: 14.25 / 17, shares: [0.75, 1] },
      { words: ["small"], size: 3, share: 2.75 / 17, shares: [0.25, 0] },
    ],
  });
});

test("one date from decades before the rest does not stretch the axis", () => {
  const builder = new ThemesBuilder(range(400));
  for (const _ of range(400)) builder.addToGroup(0, 0);
  const days = Int32Array.from(range(400), (article) => (article === 0 ? 0 : 20_000 + article));
  const { periods, uncharted } = overviewOf(builder.finish([["all"]]), days);
  expect([periods[0].first, periods.at(-1)?.last, uncharted]).toEqual([20_001, 20_399, 1]);
});
