import { expose } from "comlink";
import { range } from "../core/math/arrays";
import { moving } from "../ingest/moving";
import { connectTasks } from "../ingest/remoteTasks";
import type { DroppedFile, FileToRead, Tasks } from "../ingest/tasks";
import { restoreBackup, writeBackup } from "../storage/backup";
import { asSoleWriter } from "../storage/corpora";
import { type Added, type OnProgress, addFiles, refreshIndex } from "../storage/importing";
import { readAgain } from "../storage/readAgain";
import { deathOf } from "./connect";

// Changes a corpus's articles. It runs one job and is then terminated, and its pool with it.

/** Past this, storage cannot keep up, and each worker still costs memory. */
const MOST_WORKERS = 8;

const poolLife = new AbortController();
let afterwards = async (): Promise<void> => {};

const pool: Tasks[] = range(Math.min(navigator.hardwareConcurrency, MOST_WORKERS)).map(() => {
  const worker = new Worker(new URL("./pool.worker.ts", import.meta.url), { type: "module" });
  return connectTasks(worker, deathOf(worker, poolLife.signal));
});

const api = {
  async addFiles(
    corpus: string,
    files: DroppedFile[],
    onProgress: OnProgress,
  ): Promise<Omit<Added, "keepCounts">> {
    const added = await asSoleWriter(corpus, () => addFiles(corpus, files, pool, onProgress));
    poolLife.abort();
    afterwards = added.keepCounts;
    return moving({ files: added.files, index: added.index });
  },

  /** Does what the last job left for when the user is no longer waiting. */
  finish: (): Promise<void> => afterwards(),

  readAgain: (corpus: string, file: FileToRead, onProgress: OnProgress): Promise<boolean> =>
    asSoleWriter(corpus, () => readAgain(corpus, file, pool, onProgress)),

  refreshIndex: (corpus: string): Promise<void> =>
    asSoleWriter(corpus, () => refreshIndex(corpus, pool)),

  backUp: (corpus: string, onProgress: OnProgress): Promise<Blob> =>
    asSoleWriter(corpus, () => writeBackup(corpus, onProgress)),

  restore: (corpus: string, backup: Blob, onProgress: OnProgress): Promise<void> =>
    asSoleWriter(corpus, () => restoreBackup(corpus, backup, pool, onProgress)),
};

export type ImportApi = typeof api;
expose(api);
