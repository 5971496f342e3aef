import { useMemo } from "preact/hooks";
import { lerpPoint, type Point } from "../../../../engine/core/point.ts";
import { ANY_STATE, type StateChart } from "../view-model.ts";
import { type GraphBox, LINE_HEIGHT, layOutGraph, type PlacedEdge } from "./graph-layout.ts";

/** A graph that would have to shrink more than this scrolls instead. */
const MIN_SCALE = 0.8;

function curveThrough(points: readonly Point[]): string {
  const parts = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${point.x} ${point.y}`;
    const end = lerpPoint(point, next, 0.5);
    return `Q${point.x} ${point.y} ${end.x} ${end.y}`;
  });
  return parts.join(" ");
}

function cornerOf({ x, y, width, height }: GraphBox) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function Lines({ lines, x, top }: { lines: readonly string[]; x: number; top: number }) {
  return (
    <>
      {lines.map((line, index) => (
        <text class="ws-label" x={x} y={top + (index + 0.5) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </>
  );
}

interface GraphProps {
  readonly chart: StateChart;
  readonly current: string;
  /** The state whose outgoing transitions are highlighted. */
  readonly chosen: string;
}

export function StateGraph({ chart, current, chosen }: GraphProps) {
  const { width, height, states, edges } = useMemo(() => layOutGraph(chart), [chart]);
  const isLive = ({ from, to }: PlacedEdge) => from === chosen || (from === ANY_STATE && to !== chosen);
  const classOf = (edge: PlacedEdge) => (isLive(edge) ? "ws-edge ws-live" : "ws-edge");
  const isEnd = (name: string) => chart.states.some((state) => state.name === name && state.end);
  return (
    <div class="ws-graph">
      <svg viewBox={`0 0 ${width} ${height}`} style={{ maxWidth: `${width}px`, minWidth: `${width * MIN_SCALE}px` }}>
        <title>{`The states of ${chart.name}`}</title>
        {["ws-head", "ws-live-head"].map((id) => (
          <marker key={id} id={id} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
            <path d="M0 0 8 4 0 8z" />
          </marker>
        ))}
        {edges.map((edge) => (
          <path class={classOf(edge)} d={curveThrough(edge.points)} />
        ))}
        {edges.map((edge) => (
          <g class={classOf(edge)}>
            <title>{edge.arrows.map(({ conditions }) => conditions.join(", ")).join("\n")}</title>
            <rect {...cornerOf(edge.label)} />
            <Lines lines={edge.lines} x={edge.label.x} top={cornerOf(edge.label).y} />
          </g>
        ))}
        {states.map((state) => (
          <g
            class={`ws-node ${state.name === ANY_STATE ? "ws-any" : ""} ${isEnd(state.name) ? "ws-end" : ""}`}
            aria-current={state.name === current}
            data-state={state.name}
          >
            <rect {...cornerOf(state)} rx={state.name === chart.start ? 11 : 2} />
            <text x={state.x} y={cornerOf(state).y + 11}>
              {state.name}
            </text>
            <Lines lines={state.loops} x={state.x} top={cornerOf(state).y + 19} />
          </g>
        ))}
      </svg>
    </div>
  );
}
