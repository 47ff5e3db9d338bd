import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { range } from "../../../src/core/math/arrays";
import { rowCount, rowOf } from "../../../src/core/math/sparse";
import type { Bags } from "../../../src/core/topics/bags";
import { type LdaModel, modelOf } from "../../../src/core/topics/lda/model";

/** MALLET's defaults. */
const ALPHA_SUM = 5;
const BETA = 0.01;

function mallet(command: string, options: Record<string, string | number | boolean>) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return promisify(execFile)(process.env.MALLET ?? "mallet", [command, ...flags]);
}

/** Gives MALLET exactly these tokens, each spelt as its word's number. */
export async function importBags(folder: string, bags: Bags): Promise<void> {
  const lines = range(rowCount(bags)).map((row) => {
    const { columns, values } = rowOf(bags, row);
    return `${row} x ${Array.from(columns, (word, i) => `${word} `.repeat(values[i])).join("")}\n`;
  });
  const input = join(folder, "tokens.txt");
  writeFileSync(input, lines.join(""));
  const output = join(folder, "tokens.mallet");
  await mallet("import-file", { input, output, "keep-sequence": true, "token-regex": "\\S+" });
}

/** 200 sweeps on one thread. The seconds are MALLET's own count, which leaves out loading and saving. */
export async function trainMallet(
  folder: string,
  wordCount: number,
  topicCount: number,
): Promise<{ model: LdaModel; seconds: number }> {
  const countsFile = join(folder, `counts-${topicCount}.txt`);
  const { stderr } = await mallet("train-topics", {
    input: join(folder, "tokens.mallet"),
    "num-topics": topicCount,
    "num-iterations": 200,
    "num-threads": 1,
    alpha: ALPHA_SUM,
    beta: BETA,
    "random-seed": 1,
    "show-topics-interval": 0,
    "word-topic-counts-file": countsFile,
  });
  const time = /Total time: (?:(\d+) hours )?(?:(\d+) minutes )?(\d+) seconds/.exec(stderr);
  if (!time) throw new Error(`MALLET reported no time:\n${stderr}`);
  const [, hours = 0, minutes = 0, seconds] = time;
  const counts = new Float32Array(wordCount * topicCount);
  for (const line of readFileSync(countsFile, "utf8").trim().split("\n")) {
    const [, word, ...entries] = line.trim().split(" ");
    for (const entry of entries) {
      const [topic, count] = entry.split(":").map(Number);
      counts[Number(word) * topicCount + topic] = count;
    }
  }
  return {
    model: modelOf(counts, topicCount, ALPHA_SUM / topicCount, BETA),
    seconds: 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds),
  };
}
