import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "./arrays";
import { sortBy } from "./sort";

test("sorts as the built-in stable sort does", () => {
  const key = fc.oneof(fc.integer(), fc.integer({ min: -2, max: 2 }));
  fc.assert(
    fc.property(fc.array(key, { size: "medium" }), (keys) => {
      const items = range(keys.length).toReversed();
      const sorted = sortBy(Uint32Array.from(items), (item) => keys[item]);
      expect([...sorted]).toEqual(items.sort((a, b) => keys[a] - keys[b]));
    }),
    { seed: 1 },
  );
});
