import { database, writeTo } from "./database";

/** Computed results, kept until the corpus's articles change. They may use article numbers. */
export async function loadResult<T>(
  corpus: string,
  revision: string,
  name: string,
): Promise<T | undefined> {
  const stored = await (await database()).get("results", [corpus, name]);
  return stored?.revision === revision ? (stored.value as T) : undefined;
}

export async function saveResult(
  corpus: string,
  revision: string,
  name: string,
  value: unknown,
): Promise<void> {
  await writeTo(corpus, ["results"], (transaction) =>
    transaction.objectStore("results").put({ revision, value }, [corpus, name]),
  );
}
