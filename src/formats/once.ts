/** Remembers a module, since even a repeated `import()` is slow over thousands of files. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined;
  return async () => (loaded ??= await load());
}
