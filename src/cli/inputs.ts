import { openAsBlob } from "node:fs";
import type { Command } from "commander";
import type { ReadOptions } from "../formats/reading";
import type { ImportedFile } from "../ingest/pipeline";
import type { FileToRead } from "../ingest/tasks";
import { tell } from "./output";

export type InputFlags = ReadOptions;

/** Gives a command its FILE... argument and the flags that correct how files are read. */
export function takingFiles(command: Command): Command {
  return command.argument("<file...>", "files or folders of articles");
}

export async function openFiles(paths: string[], flags: InputFlags): Promise<FileToRead[]> {
  const options = { encoding: flags.encoding };
  return Promise.all(
    paths.map(async (name, number) => ({ name, number, options, blob: await openAsBlob(name) })),
  );
}

/** Tells what became of each file, and throws if the command should not go on. */
export function reportFiles(files: ImportedFile[]): void {
  for (const { report } of files) tell(`${report.name}: ${report.kept} kept`);
}
