const byName = new Intl.Collator("en", { numeric: true });

/** A folder lists its files in no fixed order, and the order of articles must not vary. */
export function inNameOrder<File extends { name: string }>(files: File[]): File[] {
  return files.sort((a, b) => byName.compare(a.name, b.name));
}
