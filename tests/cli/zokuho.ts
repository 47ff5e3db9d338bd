import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs the built command line. `rows` is its standard output, parsed. */
export function zokuho(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli/main.js", ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const rows = stdout.split("\n").filter((line) => line.startsWith("{"));
  return { status, stdout, stderr, rows: rows.map((line) => JSON.parse(line)) };
}

/** Writes a file in a new temporary folder, and returns its path. */
export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(mkdtempSync(join(tmpdir(), "zokuho-")), name);
  writeFileSync(path, content);
  return path;
}
