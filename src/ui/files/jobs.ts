import { type Remote, proxy } from "comlink";
import { groupBy } from "../../core/math/arrays";
import type { ImportedFile } from "../../ingest/pipeline";
import type { DroppedFile, FileToRead } from "../../ingest/tasks";
import { isBackup } from "../../storage/backupFormat";
import { announce } from "../../storage/changes";
import {
  type NewCorpus,
  asSoleWriter,
  createCorpus,
  deleteAbandonedRestores,
  deleteCorpus,
  getCorpus,
  listCorpora,
  listFiles,
  newId,
} from "../../storage/corpora";
import type { OnProgress } from "../../storage/importing";
import type { BuiltIndex } from "../../storage/openCorpus";
import type { ImportApi } from "../../workers/import.worker";
import { failure } from "../shared/attempt";
import { download } from "../shared/download";
import { prepareQueries } from "../shared/queryWorker";
import { createStore } from "../shared/store";
import { importJob } from "./importJob";
import { measure } from "./pickFiles";

// Jobs on a corpus's articles. They live outside React, so they go on when the screen changes.

export type Job = {
  corpus: string;
  kind: "import" | "backup" | "restore";
  done: number;
  articles: number;
  cancel: () => void;
};

/** One at a time: each already uses every core. */
export const job = createStore<Job | null>(null);

export const lastImport = createStore<{ corpus: string; files: ImportedFile[] } | null>(null);

/** The files dropped since the page loaded, newest first, to read again without asking. */
const filesInHand: { corpus: string; files: DroppedFile[] }[] = [];

/** By name first: see `measure`. */
function findFile(files: DroppedFile[], name: string, size: number): Blob | undefined {
  return files.find((file) => file.name === name && file.blob.size === size)?.blob;
}

export function fileInHand(corpus: string, name: string, size: number): Blob | undefined {
  const files = filesInHand.flatMap((drop) => (drop.corpus === corpus ? drop.files : []));
  return findFile(files, name, size);
}

async function showJob<T>(
  corpus: string,
  kind: Job["kind"],
  work: (api: Remote<ImportApi>, onProgress: OnProgress) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  let isOver = false;
  const show: OnProgress = (done, articles) => {
    if (!isOver) job.set({ corpus, kind, done, articles, cancel });
  };
  failure.set(null);
  lastImport.set(null);
  show(0, 0);
  try {
    return await importJob(stop.signal, (api) => work(api, proxy(show)));
  } finally {
    isOver = true;
    job.set(null);
    announce("corpora");
  }
}

export async function addFiles(
  corpus: string,
  files: DroppedFile[],
): ReturnType<ImportApi["addFiles"]> {
  filesInHand.unshift({ corpus, files });
  // Without this a browser short of space may evict the corpus. It is free to say no.
  void navigator.storage.persist();
  const imported = await showJob(corpus, "import", async (api, onProgress) => {
    await measure(files);
    return api.addFiles(corpus, files, onProgress);
  });
  lastImport.set({ corpus, files: imported.files });
  return imported;
}

/** The new corpus, or the reports of files that gave no article. */
export type Started = { corpus: string; index?: BuiltIndex } | { rejected: ImportedFile[] };

/** Makes a corpus of some files. Files whose import was cut off go on where they stopped. */
export async function startCorpus(
  files: DroppedFile[],
  fields: Omit<NewCorpus, "id">,
): Promise<Started> {
  if (files.length === 1 && (await isBackup(files[0].blob))) return restore(files[0].blob);
  const interrupted = await corpusLeftUnfinished(files);
  const corpus = interrupted ?? newId();
  if (!interrupted) await createCorpus({ id: corpus, ...fields });
  const deleteIfEmpty = (): Promise<boolean> =>
    asSoleWriter(corpus, async () => {
      const isEmpty = (await getCorpus(corpus)).size === 0;
      if (isEmpty) await deleteCorpus(corpus);
      return isEmpty;
    });
  prepareQueries();
  const { files: reports, index } = await addFiles(corpus, files).catch(async (error: unknown) => {
    await deleteIfEmpty();
    throw error;
  });
  return (await deleteIfEmpty()) ? { rejected: reports } : { corpus, index };
}

/** The corpus whose import of one of these files was cut off, while reading or while indexing. */
async function corpusLeftUnfinished(files: DroppedFile[]): Promise<string | undefined> {
  const byName = groupBy(files, ({ name }) => name);
  const isDropped = (name: string, size: number): boolean =>
    findFile(byName.get(name) ?? [], name, size) !== undefined;
  for (const { id, unfinished, snapshot } of await listCorpora()) {
    if (unfinished.some(({ name, size }) => isDropped(name, size))) return id;
    const unindexed = snapshot ? [] : await listFiles(id);
    if (unindexed.some(({ report, size }) => isDropped(report.name, size))) return id;
  }
  return undefined;
}

async function restore(backup: Blob): Promise<Started> {
  const corpus = newId();
  try {
    await showJob(corpus, "restore", (api, onProgress) => api.restore(corpus, backup, onProgress));
  } finally {
    await deleteAbandonedRestores();
  }
  return { corpus };
}

export function readAgain(corpus: string, file: FileToRead): Promise<boolean> {
  filesInHand.unshift({ corpus, files: [file] });
  return showJob(corpus, "import", (api, onProgress) => api.readAgain(corpus, file, onProgress));
}

export async function backUp(corpus: string, name: string): Promise<void> {
  const backup = await showJob(corpus, "backup", (api, onProgress) =>
    api.backUp(corpus, onProgress),
  );
  download(`${name}.zokuho`, backup);
}
