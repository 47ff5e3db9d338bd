import { once } from "node:events";
import type { Command } from "commander";
import { type Chunk, articleAt } from "../core/corpus/chunk";
import { keyAt } from "../core/corpus/keys";
import { HashTable } from "../core/math/hashTable";
import { type ImportedFile, readNewChunks } from "../ingest/pipeline";
import { createTasks } from "../ingest/tasks";
import { reportFiles } from "./importReport";
import { type InputFlags, openFiles, takingFiles } from "./inputs";
import { printLines } from "./output";

export function addRead(program: Command): void {
  takingFiles(program.command("read"))
    .description("print the articles in some files, as the app would import them")
    .action(async (paths: string[], flags: InputFlags) => {
      const files = await openFiles(paths, flags);
      const imported: ImportedFile[] = [];
      for await (const step of readNewChunks(files, [createTasks()], new HashTable())) {
        imported.push(...step.finished);
        printLines(flatArticles(step.chunk));
        if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      }
      reportFiles(imported);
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
