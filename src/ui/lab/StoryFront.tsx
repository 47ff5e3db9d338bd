import { type ReactNode, useState } from "react";
import { CartesianGrid, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import type { Row } from "../../core/evaluate/findingRows";
import { namedObjectives } from "../../core/summary/summarize";
import type { Front } from "../../workers/lab.worker";
import { useCorpus } from "../shared/corpus";
import { Disclosure } from "../shared/Disclosure";
import { languageOf, useMessages } from "../shared/language";
import { setParams } from "../shared/route";
import { Exhibit } from "./Exhibit";
import { StorySelect } from "./fields";
import { Grid } from "./Grid";
import { messages } from "./messages";
import { ROUGES, formatRouge } from "./numbers";
import { oguraMessages } from "./oguraMessages";
import type { SummaryStudy } from "./Summaries";

export type Member = Front["members"][number];

export function rowsOf({ story, method, members }: Front, stamp: Row): Row[] {
  return members.map(({ text, objectives, ...scores }) => ({
    story,
    method,
    ...scores,
    ...namedObjectives(method, objectives),
    summary: text,
    ...stamp,
    trials: 1,
  }));
}

type Props = { front: Front; study: SummaryStudy; stories: string[] };

/** One story's Pareto front, by the ROUGE of its members. */
export function StoryFront({ front, study, stories }: Props): ReactNode {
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
