import { INDEX_VERSION } from "../core/index/version";
import type { CorpusRecord } from "./schema";

/** Whether this version of the app can query the stored snapshot. It may lack the latest chunks. */
export function canOpen({ snapshot }: CorpusRecord): boolean {
  return snapshot?.version === INDEX_VERSION;
}

export function isUpToDate(record: CorpusRecord): boolean {
  return canOpen(record) && record.snapshot?.chunks.join() === record.chunks.join();
}
