/** Yields what `fill` adds even if it then fails, so that the records before a refusal are kept. */
export async function* batchOf<T>(fill: (batch: T[]) => void | Promise<void>): AsyncGenerator<T[]> {
  const batch: T[] = [];
  try {
    await fill(batch);
  } finally {
    yield batch;
  }
}
