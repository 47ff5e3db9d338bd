import type { Article } from "../core/corpus/article";
import { type Chunk, ChunkWriter, type Origin, articleAt, originAt } from "../core/corpus/chunk";
import { keyAt, lanesOf } from "../core/corpus/keys";
import { SnapshotBuilder } from "../core/index/snapshot";
import { range } from "../core/math/arrays";
import { mapAhead } from "../ingest/ahead";
import { fault } from "../ingest/faults";
import {
  type ImportedFile,
  countOnPool,
  finishOnPool,
  inMemory,
  withBlobs,
} from "../ingest/pipeline";
import type { Tasks } from "../ingest/tasks";
import { BACKUP_START, BACKUP_VERSION } from "./backupFormat";
import { appendChunk, getChunk, publishSnapshot } from "./chunks";
import { createCorpus, deleteCorpus, getCorpus, listFiles } from "./corpora";
import type { OnProgress } from "./importing";
import type { CorpusRecord, WorkRecord } from "./schema";
import { allWork, putAllWork } from "./work";

type Header = Pick<CorpusRecord, "name" | "sample" | "size" | "nextFile" | "unfinished"> & {
  files: ImportedFile[];
  work: WorkRecord[];
};

type Line = Origin & { key: string; article: Article };

export async function writeBackup(corpus: string, onProgress: OnProgress): Promise<Blob> {
  const { name, sample, size, nextFile, unfinished, chunks } = await getCorpus(corpus);
  const [files, work] = await Promise.all([listFiles(corpus), allWork(corpus)]);
  const header: Header = { name, sample, size, nextFile, unfinished, files, work };
  const waiting = [...chunks];
  let articles = 0;
  const text = new ReadableStream<string>({
    start: (stream) => stream.enqueue(`${JSON.stringify(header)}\n`),
    async pull(stream) {
      const next = waiting.shift();
      if (next === undefined) return stream.close();
      const chunk = await inMemory(await getChunk(corpus, next));
      const lines = range(chunk.days.length).map((row) => {
        const line: Line = {
          key: keyAt(chunk.keys, row),
          ...originAt(chunk, row),
          article: articleAt(chunk, row),
        };
        return `${JSON.stringify(line)}\n`;
      });
      stream.enqueue(lines.join(""));
      articles += lines.length;
      onProgress(articles / size, articles);
    },
  });
  const packed = text
    .pipeThrough(new TextEncoderStream())
    .pipeThrough(new CompressionStream("gzip"));
  return new Blob([`${BACKUP_START}${BACKUP_VERSION}\n`, await new Response(packed).blob()]);
}

/** Restores as a new corpus, which stays hidden until all of the backup has been read and checked. */
export async function restoreBackup(
  corpus: string,
  backup: Blob,
  pool: Tasks[],
  onProgress: OnProgress,
): Promise<void> {
  const lines = linesOf(backup);
  const { files, work, size, name, sample, nextFile, unfinished } = (await lines.next())
    .value as Header;
  await createCorpus({ id: corpus, name, sample, nextFile, unfinished, restoring: true });
  try {
    const count = countOnPool(pool);
    const snapshot = new SnapshotBuilder();
    let articles = 0;
    const counted = mapAhead(
      chunksOf(lines as AsyncIterable<Line>),
      pool.length + 1,
      async (chunk) => ({
        chunk: withBlobs(chunk),
        counts: await count(chunk.texts),
      }),
    );
    for await (const step of counted) {
      await appendChunk(corpus, step, files.splice(0));
      if (step.chunk.days.length > 0) snapshot.add(step.counts);
      articles += step.chunk.days.length;
      onProgress(articles / Math.max(1, size), articles);
    }
    if (articles !== size) throw fault("BackupDamaged");
    await putAllWork(corpus, work);
    await publishSnapshot(corpus, await finishOnPool(snapshot, pool));
  } catch (error) {
    await deleteCorpus(corpus);
    // Damage can leave valid JSON of the wrong shape, long before gzip's checksum shows it.
    throw error instanceof TypeError ? fault("BackupDamaged") : error;
  }
}

async function* linesOf(backup: Blob): AsyncGenerator {
  const [firstLine] = (await backup.slice(0, 40).text()).split("\n");
  const version = Number(firstLine.slice(BACKUP_START.length));
  if (version > BACKUP_VERSION) throw fault("BackupNewer");
  try {
    const text = backup
      .slice(firstLine.length + 1)
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let rest = "";
    for (let piece = await text.read(); !piece.done; piece = await text.read()) {
      const lines = piece.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line) as unknown;
    }
  } catch {
    throw fault("BackupDamaged");
  }
}

async function* chunksOf(lines: AsyncIterable<Line>): AsyncGenerator<Chunk> {
  const writer = new ChunkWriter();
  for await (const { key, article, ...origin } of lines) {
    const lanes = lanesOf(key);
    if (!lanes) throw fault("BackupDamaged");
    writer.add(article, origin, lanes);
    if (writer.isFull) yield writer.take();
  }
  yield writer.take();
}
