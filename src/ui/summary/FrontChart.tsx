import { type ReactNode, createContext, memo, useContext } from "react";
import { CartesianGrid, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import { OBJECTIVES } from "../../core/summary/summarize";
import { useMessages } from "../shared/language";
import type { FrontProps } from "./FrontPanel";
import { frontMessages } from "./messages";
import { GAUGES, standingAmong } from "./objectives";
import type { Front } from "./useFront";

type Spot = { member: number; x: number; y: number; radius: number };

/** Marks read what changes on hover from here, so that the chart is not laid out again. */
const MarkContext = createContext<Omit<FrontProps, "front"> | null>(null);

/** The first and third objectives on the axes, better to the top right; the second as size. */
export default function FrontChart({ front, ...marks }: FrontProps): ReactNode {
  return (
    <MarkContext value={marks}>
      <Plot front={front} />
    </MarkContext>
  );
}

const Plot = memo(function Plot({ front: { members, settings } }: { front: Front }): ReactNode {
  const t = useMessages(frontMessages);
  const [across, size, up] = OBJECTIVES[settings.method];
  const sizes = members.map(({ objectives }) => objectives[1]);
  const spots = members.map(({ objectives }, member): Spot => ({
    member,
    x: GAUGES[across].read(objectives[0]),
    y: GAUGES[up].read(objectives[2]),
    radius: 3 + 5 * standingAmong(size, objectives[1], sizes),
  }));
  // The largest are drawn first, so that none hides another.
  spots.sort((a, b) => b.radius - a.radius);
  const axis = {
    type: "number",
    domain: ["auto", "auto"],
    tickLine: false,
    interval: 0,
    niceTicks: "snap125",
  } as const;
  return (
    <ScatterChart
      responsive
      width="100%"
      height="100%"
      margin={{ top: 8, right: 16 }}
      accessibilityLayer={false}
    >
      <CartesianGrid />
      <XAxis
        {...axis}
        dataKey="x"
        unit={GAUGES[across].isShare ? "%" : ""}
        reversed={GAUGES[across].lessIsBetter}
        padding={{ left: 12, right: 12 }}
        height={44}
        label={{ value: `${t.objectives[across]} →`, position: "insideBottom", offset: 4 }}
      />
      <YAxis
        {...axis}
        dataKey="y"
        unit="%"
        padding={{ top: 12, bottom: 12 }}
        width={64}
        label={{
          value: `${t.objectives[up]} →`,
          position: "insideLeft",
          angle: -90,
          offset: 8,
          textAnchor: "middle",
        }}
      />
      <Scatter data={spots} shape={<Mark />} isAnimationActive={false} />
    </ScatterChart>
  );
});

function Mark({ cx, cy, payload }: { cx?: number; cy?: number; payload?: Spot }): ReactNode {
  const marks = useContext(MarkContext);
  if (!marks || !payload) return null;
  const { places, onHover, onKeep } = marks;
  const { member, radius } = payload;
  const reach = radius + 3;
  return (
    <g
      className={`front-mark ${member === places.shown ? "shown" : ""}`}
      transform={`translate(${cx} ${cy})`}
      onPointerEnter={() => onHover(member)}
      onPointerLeave={() => onHover(null)}
      onClick={() => onKeep(member)}
    >
      <circle className="halo" r={reach + 1} />
      {member === places.kept ? (
        <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} />
      ) : member === places.suggested ? (
        <path d={`M0 ${-reach} ${reach} 0 0 ${reach} ${-reach} 0Z`} />
      ) : (
        <circle r={radius} />
      )}
    </g>
  );
}
