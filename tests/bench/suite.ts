import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export type Inputs = {
  /** The files of the corpus folder: JSON Lines, gzipped or not, with title, body and date. */
  files: string[];
};

/** One measurement of the product, beside a peer's on the same work where there is one. */
export type Row = {
  what: string;
  unit: string;
  zokuho: number;
  peer?: [name: string, value: number];
};

export type Suite = (inputs: Inputs) => Promise<Row[]>;

/** Runs a script in `peers/` with $PYTHON, and parses the JSON on its last line of output. */
export function runPeer<T>(script: string, args: string[], input = ""): T {
  const path = fileURLToPath(new URL(`peers/${script}`, import.meta.url));
  const output = execFileSync(process.env.PYTHON ?? "python3", [path, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
