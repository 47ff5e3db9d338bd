import { createContext, useContext } from "react";
import type { Remote } from "comlink";
import type { CorpusRecord } from "../../storage/schema";
import type { QueryApi } from "../../workers/query.worker";

export type OpenCorpus = Pick<CorpusRecord, "id" | "name" | "sample" | "span" | "size"> & {
  /** Changes whenever the articles do, and with it the articles' numbers. */
  revision: string;
  /** The query worker. Keep calls to it short: clicks wait behind them. */
  query: Remote<QueryApi>;
};

export const CorpusContext = createContext<OpenCorpus | null>(null);

export function useCorpus(): OpenCorpus {
  const corpus = useContext(CorpusContext);
  if (!corpus) throw new Error("No corpus is open");
  return corpus;
}
