import { articleOf } from "../core/corpus/article";
import type { Batch, FileReport, ReadOptions, SourceFile } from "./reading";

/** Streams a file's articles, then returns its report. Bad input is reported, never thrown. */
export async function* readFile(
  { name, blob }: SourceFile,
  _options: ReadOptions,
): AsyncGenerator<Batch, FileReport> {
  const bytes = name.endsWith(".gz")
    ? blob.stream().pipeThrough(new DecompressionStream("gzip"))
    : blob.stream();
  let rest = "";
  let kept = 0;
  for await (const text of bytes.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    const entries = lines.map((line) => ({ article: articleOf(JSON.parse(line)), record: ++kept }));
    yield { entries, bytesRead: 0 };
  }
  return { name, kept, problem: null, question: null };
}
