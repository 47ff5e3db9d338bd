import { proxy } from "comlink";
import { type ReactNode, useState } from "react";
import { CartesianGrid, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import type { Row } from "../../core/evaluate/findingRows";
import { mean } from "../../core/math/arrays";
import { OBJECTIVES, SUMMARY_METHODS, type SummaryMethod } from "../../core/summary/summarize";
import type { Front } from "../../workers/lab.worker";
import { Segmented } from "../shared/Choice";
import { useCorpus } from "../shared/corpus";
import { languageOf, useMessages } from "../shared/language";
import { choiceParam, setParams, useRoute } from "../shared/route";
import { Exhibit } from "./Exhibit";
import { StorySelect } from "./fields";
import { Disclosure, Grid } from "./Grid";
import { inWorker, useJob } from "./jobs";
import { JobStatus } from "./JobStatus";
import { messages } from "./messages";
import { ROUGES, formatRouge } from "./numbers";
import { oguraMessages } from "./oguraMessages";
import type { SummaryStudy } from "./Summaries";

const PICKS = ["lowest", "mean", "shown", "highest"] as const;

type Member = Front["members"][number];
type Score = (typeof ROUGES)[number][0];

function pickFrom(members: Member[], pick: (typeof PICKS)[number], score: Score): number {
  const scores = members
    .filter(({ chosen }) => chosen || pick !== "shown")
    .map((each) => each[score]);
  return pick === "lowest"
    ? Math.min(...scores)
    : pick === "highest"
      ? Math.max(...scores)
      : mean(scores);
}

function rowsOf({ story, method, members }: Front, stamp: Row): Row[] {
  return members.map(({ text, objectives, ...scores }) => ({
    story,
    method,
    ...scores,
    ...Object.fromEntries(OBJECTIVES[method].map((name, i) => [name, objectives[i]])),
    summary: text,
    ...stamp,
    trials: 1,
  }));
}

/** ROUGE for every member of each story's Pareto front. */
export function Fronts({ study }: { study: SummaryStudy }): ReactNode {
  const t = useMessages(oguraMessages);
  const { id } = useCorpus();
  const { params } = useRoute();
  const { references, column, protocol, stamp } = study;
  const job = useJob<Front>(`fronts ${study.key}`, (signal, show) =>
    inWorker(signal, (api) => api.fronts(id, references, column, protocol, proxy(show))),
  );
  const method: SummaryMethod = choiceParam(params, "front", SUMMARY_METHODS) ?? "paper";
  const fronts = job.rows.filter((front) => front.method === method && front.members.length > 0);
  const front = fronts.find(({ story }) => story === params.get("story")) ?? fronts.at(0);
  const { paper, best } = t.summaryMethods;
  return (
    <div className="panel stack lab-tables">
      <Exhibit
        name="fronts"
        {...t.fronts}
        isComplete={job.state === "finished"}
        rows={() => job.rows.flatMap((each) => rowsOf(each, stamp))}
      >
        <div>
          <Segmented
            label={t.method}
            value={method}
            choices={{ paper, best }}
            onChange={(front) => setParams({ front })}
          />
        </div>
        {front && (
          <Grid
            label={t.fronts.title}
            rows={PICKS}
            columns={[
              { heading: t.member, cell: (pick) => t.picks[pick] },
              ...ROUGES.map(([score, heading]) => ({
                heading,
                cell: (pick: (typeof PICKS)[number]) =>
                  formatRouge(mean(fronts.map(({ members }) => pickFrom(members, pick, score)))),
              })),
            ]}
          />
        )}
      </Exhibit>
      <JobStatus job={job} />
      {front && (
        <FrontChart front={front} study={study} stories={fronts.map(({ story }) => story)} />
      )}
    </div>
  );
}

type ChartProps = { front: Front; study: SummaryStudy; stories: string[] };

function FrontChart({ front, study, stories }: ChartProps): ReactNode {
  const t = useMessages(oguraMessages);
  const { numbers, story: storyLabel } = useMessages(messages);
  const { name } = useCorpus();
  const [picked, setPicked] = useState<string>();
  const { members, story, method } = front;
  const { budget, seed } = study.protocol;
  const open =
    members.find(({ text }) => text === picked) ??
    members.find(({ chosen }) => chosen) ??
    members[0];
  const points = members.map((member) => ({
    member,
    x: 100 * member.rouge1,
    y: 100 * member.rouge2,
  }));
  const mark = ({
    cx,
    cy,
    payload,
  }: {
    cx?: number;
    cy?: number;
    payload?: unknown;
  }): ReactNode => {
    const { member } = payload as (typeof points)[number];
    return (
      <g
        className={`${member.chosen ? "best-mark" : "member"} ${member === open ? "open" : ""}`}
        transform={`translate(${cx} ${cy})`}
        onClick={() => setPicked(member.text)}
      >
        {member.chosen ? <path d="M0-8 8 0 0 8-8 0Z" /> : <circle r={5} />}
      </g>
    );
  };
  return (
    <Exhibit
      name="front"
      {...t.front}
      isComplete
      rows={() => rowsOf(front, study.stamp)}
      notes={[
        t.front.about,
        t.frontProvenance(
          name,
          story,
          t.summaryMethods[method],
          `${budget.limit} ${t.units[budget.unit]}`,
          seed,
        ),
      ]}
    >
      <div className="charts">
        <ScatterChart
          className="lab-chart"
          responsive
          margin={{ top: 12, right: 16 }}
          accessibilityLayer={false}
          aria-hidden
        >
          <CartesianGrid />
          <XAxis
            dataKey="x"
            type="number"
            domain={["auto", "auto"]}
            height={42}
            label={{ value: "ROUGE-1", position: "insideBottom", offset: 2 }}
          />
          <YAxis
            dataKey="y"
            type="number"
            domain={["auto", "auto"]}
            width={52}
            label={{ value: "ROUGE-2", position: "insideLeft", angle: -90 }}
          />
          <Scatter data={points} shape={mark} isAnimationActive={false} />
        </ScatterChart>
        <div className="stack">
          <StorySelect
            label={storyLabel}
            stories={stories}
            story={story}
            onChange={(story) => setParams({ story })}
          />
          <p className="dateline">
            {ROUGES.map(([score, heading]) => `${heading} ${formatRouge(open[score])}`).join(" · ")}
          </p>
          <p className="member-text" lang={languageOf(open.text)} aria-live="polite">
            {open.text}
          </p>
        </div>
      </div>
      <Disclosure summary={numbers}>
        <Grid
          label={t.front.title}
          rows={members}
          columns={[
            {
              heading: t.member,
              cell: (member) => (
                <button className="plain opens" onClick={() => setPicked(member.text)}>
                  {member.chosen ? t.picks.shown : members.indexOf(member) + 1}
                </button>
              ),
            },
            ...ROUGES.map(([score, heading]) => ({
              heading,
              cell: (member: Member) => formatRouge(member[score]),
              value: (member: Member) => member[score],
            })),
          ]}
        />
      </Disclosure>
    </Exhibit>
  );
}
