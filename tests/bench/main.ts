import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Suite } from "./suite";

const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.slice(0, -3));
const [folder, ...chosen] = process.argv.slice(2);
if (!folder || chosen.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- CORPUS_FOLDER [${known.join(" | ")}]...`);
  process.exit(1);
}

const files = statSync(folder).isDirectory()
  ? readdirSync(folder).map((file) => join(folder, file))
  : [folder];
const round = (value: number) => Number(value.toPrecision(3));
for (const name of chosen.length > 0 ? chosen : known) {
  const { run }: { run: Suite } = await import(`./suites/${name}.ts`);
  for (const { what, unit, zokuho, peer } of await run({ files })) {
    const beside = peer ? `; ${peer[0]} ${round(peer[1])}; ratio ${round(peer[1] / zokuho)}` : "";
    console.log(`${name}: ${what}: ${round(zokuho)} ${unit}${beside}`);
  }
}
