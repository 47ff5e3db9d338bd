// A revision's index as it is stored: each chunk's postings, the snapshot's parts, and any term file.
import { type ByteSource, StoredColumn } from "../core/corpus/storedColumn";
import type { TextColumn } from "../core/corpus/textColumn";
import { type LeanSnapshot, segmentsOf } from "../core/index/corpusIndex";
import type { KeyPhrases } from "../core/index/keyPhrases";
import type { Postings } from "../core/index/postings";
import type { Snapshot } from "../core/index/snapshot";
import { writeTermFile } from "../core/index/termFile";
import { INDEX_VERSION } from "../core/index/version";
import { awaitedLater } from "./ahead";
import { getPart, keptColumn } from "./chunks";
import type { Packed, Revision } from "./store";
import { type StoredCorpus, isIndexed } from "./storedCorpus";

/** The index of one revision, as plain data. */
export type BuiltIndex = { revision: string; snapshot: Snapshot; postings: Postings[] };

export type StoredIndex = {
  lean: Promise<LeanSnapshot>;
  termFile: StoredColumn | undefined;
  /** Reads them anew each time. */
  keyPhrases(this: void): Promise<KeyPhrases>;
  /** Reads the postings too. */
  whole(this: void): Promise<BuiltIndex>;
};

/** It is among the results, which make way for the user's work on a full disk. */
const TERM_FILE = ["termFile"];

/**
 * Call it under the corpus's lock, once every chunk's postings are stored.
 * @returns whether it has a term file, and so is better opened from storage than kept in memory
 */
export async function storeIndex(corpus: StoredCorpus, built: BuiltIndex): Promise<boolean> {
  const { store } = corpus;
  await corpus.write(["snapshots", "results"], (transaction, record) => {
    transaction.delete("snapshots");
    transaction.delete("results", TERM_FILE);
    // In parts, which are read side by side.
    for (const [part, value] of Object.entries(built.snapshot)) {
      transaction.put("snapshots", [part], { ...store.pack(value), part });
    }
    const { revision, size } = record;
    transaction.setRecord({ ...record, indexed: { revision, size, version: INDEX_VERSION } });
  });
  return built.snapshot.lengths.length >= store.leastForTermFile && storeTermFile(corpus, built);
}

/** False if there is no room for it. The corpus then only takes more memory. */
function storeTermFile(corpus: StoredCorpus, { snapshot, postings }: BuiltIndex): Promise<boolean> {
  const segments = segmentsOf(snapshot.chunkTerms, postings);
  const parts = Array.from(writeTermFile(segments, snapshot.vocabulary.documentFrequency), (part) =>
    keptColumn(corpus.store, part),
  );
  return corpus
    .write(["results"], (transaction) => transaction.put("results", TERM_FILE, parts))
    .then(
      () => true,
      () => false,
    );
}

/** Null if what is stored is of another revision, or by another version of the app. */
export async function findIndex(
  corpus: StoredCorpus,
  { id, chunks }: Revision,
): Promise<StoredIndex | null> {
  const { store } = corpus;
  const rows = await corpus.read(["snapshots", "postings", "results"], (transaction, record) =>
    isIndexed(record, id)
      ? Promise.all([
          transaction.list("snapshots"),
          Promise.all(chunks.map((chunk) => getPart(transaction, "postings", chunk))),
          transaction.get("results", TERM_FILE) as Promise<TextColumn<ByteSource>[] | undefined>,
        ])
      : null,
  );
  if (!rows) return null;
  const [parts, postings, termFile] = rows;
  const unpackPart = <Name extends keyof Snapshot>(name: Name): Promise<Snapshot[Name]> =>
    store.unpack(parts.find(({ part }) => part === name) as Packed<Snapshot[Name]>);
  const lean = awaitedLater(
    Promise.all([
      unpackPart("vocabulary"),
      unpackPart("keyVectors"),
      unpackPart("copyOf"),
      unpackPart("lengths"),
    ]).then(([vocabulary, keyVectors, copyOf, lengths]) => ({
      vocabulary,
      keyVectors,
      copyOf,
      lengths,
    })),
  );
  return {
    lean,
    termFile: termFile && new StoredColumn(termFile),
    keyPhrases: () => unpackPart("keyPhrases"),
    async whole() {
      const [chunkTerms, keyPhrases, unpacked] = await Promise.all([
        unpackPart("chunkTerms"),
        unpackPart("keyPhrases"),
        Promise.all(postings.map((packed) => store.unpack(packed))),
      ]);
      const snapshot = { ...(await lean), chunkTerms, keyPhrases };
      return { revision: id, snapshot, postings: unpacked };
    },
  };
}
