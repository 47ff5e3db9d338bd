import { type IDBPDatabase, type IDBPTransaction, type StoreNames, openDB } from "idb";
import { fault } from "../ingest/faults";
import { announce } from "./changes";
import { type CorpusRecord, MIGRATIONS, type Schema } from "./schema";

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= connect());
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  try {
    const opened = await openDB<Schema>("zokuho", MIGRATIONS.length, {
      upgrade: (upgrading, version) => MIGRATIONS.slice(version).forEach((step) => step(upgrading)),
      // Another tab is upgrading the schema, and would wait for ever on this connection.
      blocking: () => {
        opened.close();
        forget();
      },
      terminated: forget,
    });
    return opened;
  } catch (error) {
    connection = undefined;
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    throw fault(isNewer ? "NewerSchema" : "StorageUnavailable");
  }
}

function forget(): void {
  connection = undefined;
  announce("corpora");
}

export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

/** Does all of `work` or none of it, and only while the corpus exists. */
export async function writeTo<T>(
  corpus: string,
  stores: readonly StoreNames<Schema>[],
  work: (transaction: Writing, record: CorpusRecord) => Promise<T>,
): Promise<T> {
  const transaction = (await database()).transaction(["corpora", ...stores], "readwrite");
  const working = (async () => {
    const record = await transaction.objectStore("corpora").get(corpus);
    if (!record) throw fault("CorpusGone");
    return work(transaction, record);
  })();
  // On a full disk the requests succeed, and only the transaction knows why it failed.
  const outcome = transaction.done.then(
    () => null,
    (error: unknown) => transaction.error ?? error,
  );
  try {
    const result = await working;
    const failure = await outcome;
    if (failure) throw failure;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw transaction.error ?? error;
  }
}
