import { sum } from "../math/arrays";
import { HashTable, type HashTableData } from "../math/hashTable";
import type { SparseMatrix } from "../math/sparse";
import { moveBestFirst } from "../math/top";
import { TITLE_EMPHASIS } from "./emphasis";
import { MOST_MENTIONS, type Phrases, isInTitle, phraseIn } from "./phrases";
import { rarity } from "./termWeights";

export const KEY_PHRASES = 24;
/** These stand in for what is measured of a word: its emphasis in the lead, and its prominence. */
const LEAD_EMPHASIS = 2.5;
const PROMINENCE = 1.6;

/** Each article's heaviest phrases, out of `count` in the corpus. */
export type KeyPhrases = { vectors: SparseMatrix; count: number };

/** Numbers for a corpus's phrases, and their weights: 0 for a phrase of one article only. */
export type PhraseTable = { numbers: HashTableData; weights: Float32Array };

export function countPhrases(chunks: Phrases[]): PhraseTable {
  const size = articlesIn(chunks);
  const numbers = numberRepeats(chunks);
  const frequencies = new Float32Array(numbers.size);
  const latest = new Int32Array(numbers.size).fill(-1);
  let article = 0;
  for (const { offsets, mentions } of chunks) {
    for (let row = 0; row + 1 < offsets.length; row++, article++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        const phrase = numbers.find(phraseIn(mentions[at]), 0);
        if (phrase < 0 || latest[phrase] === article) continue;
        latest[phrase] = article;
        frequencies[phrase]++;
      }
    }
  }
  return {
    numbers: numbers.data,
    weights: frequencies.map((count) => (count < 2 ? 0 : rarity(count, size) * PROMINENCE)),
  };
}

/** Most phrases are mentioned once. A bit for each phrase seen keeps nearly all of those out. */
function numberRepeats(chunks: Phrases[]): HashTable {
  const numbers = new HashTable();
  const total = sum(chunks.map(({ mentions }) => mentions.length));
  const seen = new Int32Array(2 ** (32 - Math.clz32(total >>> 2)));
  for (const { mentions } of chunks) {
    for (let at = 0; at < mentions.length; at++) {
      const hash = phraseIn(mentions[at]);
      const word = (hash >>> 5) & (seen.length - 1);
      const bit = 1 << (hash & 31);
      if (seen[word] & bit) numbers.add(hash, 0);
      seen[word] |= bit;
    }
  }
  return numbers;
}

export function keyPhrasesOf(chunks: Phrases[], table: PhraseTable): KeyPhrases {
  const numbers = new HashTable(table.numbers);
  const size = articlesIn(chunks);
  const starts = new Uint32Array(size + 1);
  const columns = new Uint32Array(size * KEY_PHRASES);
  const values = new Float32Array(columns.length);
  const weights = new Float32Array(numbers.size);
  const held = new Uint32Array(MOST_MENTIONS);
  let article = 0;
  let entries = 0;
  for (const { offsets, mentions } of chunks) {
    for (let row = 0; row + 1 < offsets.length; row++) {
      let count = 0;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        const phrase = numbers.find(phraseIn(mentions[at]), 0);
        if (phrase < 0 || table.weights[phrase] === 0) continue;
        if (weights[phrase] === 0) held[count++] = phrase;
        weights[phrase] += isInTitle(mentions[at]) ? TITLE_EMPHASIS : LEAD_EMPHASIS;
      }
      for (let k = 0; k < count; k++) {
        weights[held[k]] = (1 + Math.log(weights[held[k]])) * table.weights[held[k]];
      }
      moveBestFirst(held, count, weights, KEY_PHRASES);
      for (let k = 0; k < Math.min(count, KEY_PHRASES); k++) {
        columns[entries] = held[k];
        values[entries++] = weights[held[k]];
      }
      for (let k = 0; k < count; k++) weights[held[k]] = 0;
      starts[++article] = entries;
    }
  }
  const vectors = {
    offsets: starts,
    columns: columns.subarray(0, entries),
    values: values.subarray(0, entries),
  };
  return { vectors, count: numbers.size };
}

function articlesIn(chunks: Phrases[]): number {
  return sum(chunks.map(({ offsets }) => offsets.length - 1));
}
