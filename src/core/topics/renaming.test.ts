import { expect, test } from "vitest";
import { namesOf, withRenaming } from "./renaming";

const ferry = { words: ["ferry", "fog", "island", "radar"], name: "The wreck" };

test("a name follows the theme that keeps most of its words, and no other", () => {
  const themes = [
    ["fog", "island", "storm", "wind"],
    ["radar", "ferry", "fog", "port"],
  ];
  expect(namesOf(themes, [ferry])).toEqual(["fog · island · storm", "The wreck"]);
  expect(namesOf([["fog", "storm"]], [ferry])).toEqual(["fog · storm"]);
});

test("an empty name restores the words, even over an inherited name", () => {
  const words = ["ferry", "fog", "island", "port"];
  expect(namesOf([words], withRenaming([ferry], { words, name: "" }))).toEqual([
    "ferry · fog · island",
  ]);
});
