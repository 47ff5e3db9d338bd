import { expect, test } from "vitest";
import { HashTable } from "./hashTable";
import { randomBelow, seededRandom } from "./random";

test("numbers hashes as a Map does, through growth and heavy clashing", () => {
  const random = seededRandom(1);
  const table = new HashTable();
  const numbers = new Map();
  const hashes = Array.from({ length: 20_000 }, () => [
    randomBelow(random, 3000) * 16,
    randomBelow(random, 3),
  ]);
  for (const hash of hashes) {
    if (!numbers.has(hash.join())) numbers.set(hash.join(), numbers.size);
    expect(table.add(...hash)).toBe(numbers.get(hash.join()));
  }
  expect(table.find(1, 1)).toBe(-1);

  const lanes = Int32Array.from(hashes.flat());
  expect([...new HashTable().addAll(lanes)]).toEqual(
    hashes.map((hash) => numbers.get(hash.join())),
  );

  const guesses = new Int32Array(hashes.length);
  table.guessAll(lanes, hashes.length, guesses);
  expect(guesses[0]).toBe(0);
  expect(
    hashes.filter((hash, i) => guesses[i] >= 0 && guesses[i] !== numbers.get(hash.join())),
  ).toEqual([]);
});
