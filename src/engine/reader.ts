import { type Archive, LabelledArchive } from "../core/corpus/archive";
import {
  type CorpusIndex,
  type FullIndex,
  type TreeIndex,
  openIndex,
  placed,
} from "../core/index/corpusIndex";
import type { WordLists } from "../core/naming/wordLists";
import type { ProvisionalTree } from "../core/stories/provisionalTree";
import { once } from "../core/once";
import { type NumberedChunk, getChunks, getPart } from "./chunks";
import { Indexer, countingHere } from "./indexer";
import { loadSelection } from "./selections";
import type { Revision } from "./store";
import type { StoredCorpus } from "./storedCorpus";
import { type BuiltIndex, type StoredIndex, findIndex } from "./storedIndex";

/** A corpus pinned at one revision. */
type ReaderOf<Held extends Archive> = {
  revision: string;
  archive: Held;
  /** The user's, as they were when it was opened. */
  wordLists: WordLists;
  /** With the index, which is loaded when it is first asked for. */
  corpus(this: void): Promise<{ archive: Held; wordLists: WordLists; index: CorpusIndex }>;
  /** With all the postings too, which in a large corpus doubles the memory taken. */
  fullCorpus(this: void): Promise<{ archive: Held; wordLists: WordLists; index: FullIndex }>;
  /** With the key phrases, which in a large corpus stay in memory only while the caller holds them. */
  treeIndex(this: void): Promise<TreeIndex>;
  /** Stands in for the tree of stories while that grows. */
  provisionalTree?: ProvisionalTree;
  /** The articles of a stored selection, in its order. Null if it has expired. */
  selection(this: void, id: string): Promise<number[] | null>;
};

/** Without labels. */
export type Reader = ReaderOf<Archive>;

/** For scoring, for export, and for columns that the user names. */
export type LabelledReader = ReaderOf<LabelledArchive>;

export type Readers = { plain: Reader; labelled: LabelledReader };

/** Spares loading the index, if it is of the right revision. Whatever needs the index waits for it. */
export type GivenIndex = BuiltIndex | undefined | Promise<BuiltIndex | undefined>;

export async function openReaders(
  stored: StoredCorpus,
  revision: Revision,
  wordLists: WordLists,
  given?: GivenIndex,
): Promise<Readers> {
  const [chunks, folded, links] = await stored.read(["chunks", "links"], (transaction) =>
    Promise.all([
      getChunks(transaction, revision.chunks),
      getChunks(transaction, revision.folded),
      revision.links === null ? null : getPart(transaction, "links", revision.links),
    ]),
  );
  const archive = new LabelledArchive(chunks, links ? { ...links, chunks: folded } : undefined);

  const indexes = indexesOf(stored, revision, chunks, archive.days, given);
  const readerOf = <Held extends Archive>(held: Held): ReaderOf<Held> => ({
    revision: revision.id,
    archive: held,
    wordLists,
    corpus: async () => ({ archive: held, wordLists, index: await indexes.lightest() }),
    fullCorpus: async () => ({ archive: held, wordLists, index: await indexes.full() }),
    treeIndex: indexes.forTree,
    async selection(id) {
      const selection = await loadSelection(stored, id);
      return selection && archive.findAll(selection.keys);
    },
  });
  return { plain: readerOf(archive.withoutLabels()), labelled: readerOf(archive) };
}

/** Each is loaded when it is first asked for. They share all that they can. */
function indexesOf(
  stored: StoredCorpus,
  revision: Revision,
  chunks: NumberedChunk[],
  days: Int32Array,
  given: GivenIndex,
): {
  lightest(): Promise<CorpusIndex>;
  forTree(this: void): Promise<TreeIndex>;
  full(): Promise<FullIndex>;
} {
  const find = once(async (): Promise<Partial<StoredIndex>> => {
    const built = await given;
    if (built?.revision === revision.id) return { whole: async () => built };
    return (await findIndex(stored, revision)) ?? {};
  });
  // The index is only a cache: where there was no room to store it, it is built here.
  const build = (): Promise<BuiltIndex> =>
    new Indexer(stored, [countingHere()], { isWriter: false }).build(revision.id, chunks);
  const full = once(async () => {
    const { whole = build } = await find();
    const { snapshot, postings } = await whole();
    return openIndex(snapshot, postings, days);
  });
  const lightest = once(async (): Promise<CorpusIndex> => {
    const { lean, termFile } = await find();
    return lean && termFile ? { ...placed(await lean, days), termFile } : full();
  });
  const forTree = async (): Promise<TreeIndex> => {
    const [index, { keyPhrases }] = await Promise.all([lightest(), find()]);
    return "termFile" in index && keyPhrases
      ? { ...index, keyPhrases: await keyPhrases() }
      : full();
  };
  return { lightest, forTree, full };
}

/** The same articles, with a stand-in for their tree and, if it is given, for their index. */
export function withStandIns(
  { plain, labelled }: Readers,
  index: FullIndex | null,
  provisionalTree: ProvisionalTree,
): Readers {
  const standIn = <Held extends Archive>(reader: ReaderOf<Held>): ReaderOf<Held> => {
    if (!index) return { ...reader, provisionalTree };
    const { archive, wordLists } = reader;
    const corpus: ReaderOf<Held>["fullCorpus"] = async () => ({ archive, wordLists, index });
    return { ...reader, provisionalTree, corpus, fullCorpus: corpus };
  };
  return { plain: standIn(plain), labelled: standIn(labelled) };
}
