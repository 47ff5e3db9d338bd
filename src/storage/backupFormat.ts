// A backup is one plain line, "zokuho-backup VERSION", then gzipped JSON Lines: a header, and an
// article a line. Counts and snapshots are left out, as they follow from the articles.

export const BACKUP_VERSION = 1;
export const BACKUP_START = "zokuho-backup ";

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, BACKUP_START.length).text()) === BACKUP_START;
}
