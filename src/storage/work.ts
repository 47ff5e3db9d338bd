import { announce } from "./changes";
import { database, writeTo } from "./database";
import { type WorkRecord, startingWith } from "./schema";

/**
 * One kind of the user's work. Values are plain JSON, and name articles only by their keys: that is
 * how backups hold them, and how they are carried over when a file is read again.
 */
export type WorkStore<T> = {
  get(corpus: string, id: string): Promise<T | undefined>;
  list(corpus: string): Promise<T[]>;
  /** Reads and writes in one transaction, so that changes from two tabs both count. */
  update(corpus: string, id: string, change: (value: T | undefined) => T): Promise<void>;
  remove(corpus: string, id: string): Promise<void>;
};

export function workStore<T>(kind: string): WorkStore<T> {
  return {
    async get(corpus, id) {
      return (await (await database()).get("work", [corpus, kind, id]))?.value as T | undefined;
    },
    async list(corpus) {
      const records = await (await database()).getAll("work", startingWith(corpus, kind));
      return records.map(({ value }) => value as T);
    },
    async update(corpus, id, change) {
      await writeTo(corpus, ["work"], async (transaction) => {
        const work = transaction.objectStore("work");
        const value = change((await work.get([corpus, kind, id]))?.value as T | undefined);
        return work.put({ kind, id, value }, [corpus, kind, id]);
      });
      announce("work");
    },
    async remove(corpus, id) {
      await writeTo(corpus, ["work"], (transaction) =>
        transaction.objectStore("work").delete([corpus, kind, id]),
      );
      announce("work");
    },
  };
}

export async function allWork(corpus: string): Promise<WorkRecord[]> {
  return (await database()).getAll("work", startingWith(corpus));
}

export async function putAllWork(corpus: string, records: WorkRecord[]): Promise<void> {
  await writeTo(corpus, ["work"], (transaction) =>
    Promise.all(
      records.map((item) =>
        transaction.objectStore("work").put(item, [corpus, item.kind, item.id]),
      ),
    ),
  );
}
