import { readReports } from "../../core/prose/reports";
import {
  type Shortfall,
  type Summaries,
  Summarizer,
  type SummarySettings,
} from "../../core/summary/summarize";
import { hasJapanese } from "../../core/text/characters";
import { type Job, analysis } from "../analysis";
import { type Articles, type Quote, articlesOf, quoteOf } from "./quotes";

export type MemberView = { sentences: Quote[]; objectives: readonly number[] };

/** The front after some generations. It stays on the page while newer settings are worked on. */
export type Front = {
  members: MemberView[];
  chosen: number;
  shortfall: Shortfall | null;
  generation: number;
  settings: SummarySettings;
};

/** Of `found` articles, `read` are summarised. */
export type GroupFacts = { found: number; read: number; isJapanese: boolean };

/** Some articles, read once for any number of summaries. */
export const summaryGroup = analysis(
  { keeps: 1, ignoresWordLists: true },
  async ({ archive }, articles: number[]) => {
    const reports = await readReports(archive, articles);
    return { reports, summarizer: new Summarizer(reports) };
  },
);

export const groupFacts = analysis(
  { isLong: true, keeps: 8, ignoresWordLists: true, isStored: true },
  async (reader, articles: Articles, job): Promise<GroupFacts> => {
    const found = await articlesOf(reader, articles);
    const { reports } = await job.result(summaryGroup, found);
    const japanese = reports.filter(({ title, body }) => hasJapanese(title + body.slice(0, 200)));
    return {
      found: found.length,
      read: reports.length,
      isJapanese: 2 * japanese.length > reports.length,
    };
  },
);

type FrontRequest = { articles: Articles; settings: SummarySettings };

/** On the way it reports the front so far. */
export const front = analysis(
  { isLong: true, keeps: 8, ignoresWordLists: true, isStored: true, version: 4 },
  async (reader, { articles, settings }: FrontRequest, job: Job<Front>): Promise<Front> => {
    const { reports, summarizer } = await job.result(
      summaryGroup,
      await articlesOf(reader, articles),
    );
    const viewOf = ({ front: members, ...rest }: Summaries, generation: number): Front => ({
      ...rest,
      members: members.map(({ sentences, objectives }) => ({
        sentences: sentences.map((sentence) => quoteOf(reader.archive, reports, sentence)),
        objectives,
      })),
      generation,
      settings,
    });
    const steps: (() => Summaries)[] = [];
    const latest = (): Front => viewOf(steps[steps.length - 1](), steps.length - 1);
    for (const step of summarizer.generations(settings)) {
      job.report(steps.push(step) / (settings.generations + 1), latest);
      await job.pause();
    }
    return latest();
  },
);

/** Other sentences that say much the same as one of a summary's. */
export const rewordings = analysis(
  { isLong: true },
  async (
    reader,
    { articles, text }: { articles: Articles; text: string },
    job,
  ): Promise<Quote[]> => {
    const { reports, summarizer } = await job.result(
      summaryGroup,
      await articlesOf(reader, articles),
    );
    return summarizer
      .rewordingsOf(text)
      .map((sentence) => quoteOf(reader.archive, reports, sentence));
  },
);
