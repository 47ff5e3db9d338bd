import { once } from "node:events";
import type { Command } from "commander";
import { type Chunk, articleAt } from "../core/corpus/chunk";
import { keyAt } from "../core/corpus/keys";
import { type InputFlags, takingFiles } from "./inputs";
import { readChunks } from "./loadCorpus";
import { printLines } from "./output";

export function addRead(program: Command): void {
  takingFiles(program.command("read"))
    .description("print the articles in some files, as the app would import them")
    .action(async (paths: string[], flags: InputFlags) => {
      for await (const chunk of readChunks(paths, flags)) {
        printLines(flatArticles(chunk));
        if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      }
    });
}

/** Other columns stand beside an article's own fields. One of the same name gets an underscore. */
function* flatArticles(chunk: Chunk): Generator<object> {
  for (let row = 0; row < chunk.days.length; row++) {
    const { id, title, body, date, extra, ...optional } = articleAt(chunk, row);
    const own = { id: id || keyAt(chunk.keys, row), title, body, date };
    const filled = Object.entries(optional).filter(([, value]) => value.length > 0);
    const columns = new Map<string, unknown>([...Object.entries(own), ...filled]);
    for (const [name, value] of Object.entries(extra)) {
      let free = name;
      while (columns.has(free)) free += "_";
      columns.set(free, value);
    }
    yield Object.fromEntries(columns);
  }
}
