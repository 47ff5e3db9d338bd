import { expose } from "comlink";
import type { Archive } from "../core/corpus/archive";
import { type KeyText, keyTextFinder } from "../core/topics/paper/explain";
import { openCorpus } from "../storage/openCorpus";
import { type Subject, scopeOf } from "./topicsScope";

let archive: Archive;
let find: (article: number) => Promise<KeyText>;

/** Holds a corpus's PMI while the reader shows key words. `open` comes first. */
const api = {
  async open(subject: Subject): Promise<void> {
    const corpus = await openCorpus(subject.corpus);
    archive = corpus.archive;
    find = await keyTextFinder(corpus, await scopeOf(archive, subject));
  },

  /** Null if no article has the key. */
  async keyText(key: string): Promise<KeyText | null> {
    const article = archive.find(key);
    return article < 0 ? null : find(article);
  },
};

export type KeyTextApi = typeof api;
expose(api);
