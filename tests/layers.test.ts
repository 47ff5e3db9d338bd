import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

// Under a TypeScript that it cannot read, the layer check sees no modules and passes.
test("the layer check fails when core imports from the interface", () => {
  const cwd = mkdtempSync(join(tmpdir(), "zokuho-"));
  for (const layer of ["core", "ui"]) mkdirSync(join(cwd, "src", layer), { recursive: true });
  writeFileSync(join(cwd, "src/ui/label.ts"), "export const label: string = 'x';");
  writeFileSync(join(cwd, "src/core/leak.ts"), "export { label } from '../ui/label';");
  const config = resolve(".dependency-cruiser.js");
  const { status, stdout } = spawnSync(
    resolve("node_modules/.bin/depcruise"),
    ["src", "--config", config],
    { cwd, encoding: "utf8" },
  );
  expect(stdout).toContain("core-imports-inward");
  expect(status).not.toBe(0);
});
