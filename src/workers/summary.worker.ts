import { expose } from "comlink";
import { readReports } from "../core/summary/reports";
import { Summarizer, type SummarySettings } from "../core/summary/summarize";
import { hasJapanese } from "../core/text/characters";
import { openArchive } from "../storage/openCorpus";
import { type FrontView, type Source, sourceOf, viewFront } from "./summaryViews";

/** Of `found` articles, `read` are summarised. */
export type GroupFacts = { found: number; read: number; isJapanese: boolean };

/** The front after some generations. */
export type FrontReport = FrontView & { generation: number };

/** How long a search runs before it reports, and lets a newer request in. */
const SLICE_MS = 100;

let summarizer: Summarizer;
let sources: Source[];
let latestSearch = 0;

/** Only a real task boundary admits messages, and a timer would add its own delay. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Holds one group of articles while its screen is open. `open` comes first. */
const api = {
  async open(corpus: string, keys: string[]): Promise<GroupFacts> {
    const archive = await openArchive(corpus);
    const articles = keys.map((key) => archive.find(key)).filter((article) => article >= 0);
    const reports = await readReports(archive, articles);
    const details = await archive.details(reports.map(({ article }) => article));
    sources = reports.map(({ article, title }, i) =>
      sourceOf(archive.key(article), title, details[i]),
    );
    summarizer = new Summarizer(reports);
    const japanese = reports.filter(({ title, body }) => hasJapanese(title + body.slice(0, 200)));
    return {
      found: articles.length,
      read: reports.length,
      isJapanese: 2 * japanese.length > reports.length,
    };
  },

  /** Ends early, with the front so far, on `stop` or a newer search. Null if it never began. */
  async search(
    settings: SummarySettings,
    onFront: (front: FrontReport) => void,
  ): Promise<FrontReport | null> {
    const ticket = ++latestSearch;
    await nextTask();
    if (ticket !== latestSearch) return null;
    let report = (): FrontReport | null => null;
    let generations = 0;
    let deadline = -Infinity;
    for (const soFar of summarizer.generations(settings)) {
      const generation = generations++;
      const current = (): FrontReport => ({
        ...viewFront(soFar(), sources, settings.budget),
        generation,
      });
      report = current;
      if (performance.now() < deadline) continue;
      onFront(current());
      await nextTask();
      if (ticket !== latestSearch) break;
      deadline = performance.now() + SLICE_MS;
    }
    return report();
  },

  stop(): void {
    latestSearch++;
  },
};

export type SummaryApi = typeof api;
expose(api);
