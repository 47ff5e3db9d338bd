import { range } from "../math/arrays";
import type { Group } from "./group";

export function quotableSentences({ sentences }: Group, allowed: (i: number) => boolean): number[] {
  const all = range(sentences.length).filter(allowed);
  const good = all.filter((i) => {
    const { text, inTitle, words } = sentences[i];
    return !inTitle && words.length >= 8 && !/^(?:["“'`]|(?:He|She|It|They|His|Her)\b)/.test(text);
  });
  return good.length > 0 ? good : all;
}
