import type { CorpusIndex } from "../index/corpusIndex";
import type { Archive } from "./archive";

/** Articles and their index, under the same numbers. Only the archive can see labels. */
export type Corpus = { archive: Archive; index: CorpusIndex };
