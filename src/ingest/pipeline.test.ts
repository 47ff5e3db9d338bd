import { expect, test } from "vitest";
import { HashTable } from "../core/math/hashTable";
import { MOST_ARTICLES } from "./limits";
import { readNewChunks } from "./pipeline";
import { createTasks } from "./tasks";

test("a corpus takes articles up to its limit, which the refusal names", async () => {
  const known = new HashTable();
  for (let key = 1; key < MOST_ARTICLES; key++) known.add(key, 0);
  const add = async (title) => {
    const file = {
      name: "a.csv",
      number: 0,
      options: {},
      blob: new Blob([`title,body\n${title},Text.`]),
    };
    return (await readNewChunks([file], [createTasks()], known).next()).value.chunk.days.length;
  };
  expect(await add("Last")).toBe(1);
  await expect(add("One more")).rejects.toThrow("at most 1,200,000 articles");
});
