import { nice, ticks } from "d3-array";
import { type ReactNode, useEffect, useRef, useState } from "react";
import "./chart.css";

export type Axis = {
  /** The values at the left and right, or at the bottom and top. */
  domain: readonly [number, number];
  ticks: readonly number[];
  label?: string;
  unit?: string;
};

/** The plot's edges, and where a value falls, in pixels. */
export type Plot = Record<"x" | "y", (value: number) => number> &
  Record<"left" | "right" | "top" | "bottom", number>;

type Props = {
  /** Gives the chart its height. */
  className: string;
  x: Axis;
  y: Axis;
  /** A scatter plot has grid lines both ways, and room for marks at the ends of its axes. */
  isScatter?: boolean;
  children: (plot: Plot) => ReactNode;
};

const SCATTER_PADDING = 12;

/** Two linear axes around some marks. It is hidden from screen readers: give a table beside it. */
export function Chart({ className, x, y, isScatter = false, children }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  const padding = isScatter ? SCATTER_PADDING : 0;
  const left = y.label ? 64 : 40;
  const right = (size?.width ?? 0) - 16;
  const top = 20 - padding;
  const bottom = (size?.height ?? 0) - 42;
  const plot: Plot = {
    x: scale(x, left + padding, right - padding),
    y: scale(y, bottom - padding, top + padding),
    left,
    right,
    top,
    bottom,
  };
  return (
    <svg ref={svg} className={`chart ${className}`} aria-hidden>
      {size && <Axes {...{ x, y, plot, isScatter }} />}
      {size && children(plot)}
    </svg>
  );
}

/** An axis with round ends and ticks, around some values. */
export function axisAround(values: number[], { isReversed = false } = {}): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = least < most ? 0 : 1;
  const [low, high] = nice(least - room, most + room, 4);
  return { domain: isReversed ? [high, low] : [low, high], ticks: ticks(low, high, 4) };
}

function scale({ domain: [first, last] }: Axis, from: number, to: number): Plot["x"] {
  return (value) => from + ((value - first) / (last - first)) * (to - from);
}

function Axes({
  x,
  y,
  plot,
  isScatter,
}: Pick<Props, "x" | "y" | "isScatter"> & { plot: Plot }): ReactNode {
  const { left, right, top, bottom } = plot;
  return (
    <g className="axes">
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${plot.y(tick)})`}>
          <line x1={left} x2={right} />
          <text x={left - 8} dy="0.35em" textAnchor="end">
            {tick}
            {y.unit}
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <g key={tick} transform={`translate(${plot.x(tick)} 0)`}>
          <line y1={isScatter ? top : bottom} y2={bottom + 5} />
          <text y={bottom + 18} textAnchor="middle">
            {tick}
            {x.unit}
          </text>
        </g>
      ))}
      <line className="baseline" x1={left} x2={right} y1={bottom} y2={bottom} />
      <text x={(left + right) / 2} y={bottom + 37} textAnchor="middle">
        {x.label}
      </text>
      <text transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {y.label}
      </text>
    </g>
  );
}
