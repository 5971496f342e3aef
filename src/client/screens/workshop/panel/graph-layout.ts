// Places a behaviour's states and transitions, in pixels.
import { Graph, layout } from "@dagrejs/dagre";
import type { Point } from "../../../../engine/core/point.ts";
import { ANY_STATE, type ChartTransition, type StateChart } from "../view-model.ts";

export const LINE_HEIGHT = 11;
const STATE = { letter: 7.3, padding: 14, height: 22 };
const LABEL = { letter: 6, letters: 24 };

/** A rectangle whose `x` and `y` are its centre. */
export interface GraphBox extends Point {
  readonly width: number;
  readonly height: number;
}

export interface PlacedState extends GraphBox {
  readonly name: string;
  /**
   * The labels of the state's transitions to itself. They are drawn inside its box, because loops take a lot of space.
   */
  readonly loops: readonly string[];
}

/** All the transitions from one state to another. */
export interface PlacedEdge {
  readonly from: string;
  readonly to: string;
  readonly arrows: readonly ChartTransition[];
  readonly points: readonly Point[];
  readonly lines: readonly string[];
  readonly label: GraphBox;
}

export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly edges: readonly PlacedEdge[];
}

/** One short line, with `self.COMPONENT.` and `this.` removed. The panel lists the full conditions under the graph. */
export function transitionLabel({ conditions }: ChartTransition): string {
  const brief = conditions.map((condition) => condition.replace(/^when /, "if ").replace(/\b(self\.\w+|this)\./g, ""));
  const line = brief.join(", ") || "always";
  return line.length > LABEL.letters ? `${line.slice(0, LABEL.letters - 1).trimEnd()}…` : line;
}

function widthOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(({ length }) => length)) * LABEL.letter;
}

export function layOutGraph({ states, arrows }: StateChart): GraphLayout {
  const graph = new Graph().setGraph({ nodesep: 10, edgesep: 8, ranksep: 26, marginx: 4, marginy: 4 });
  const names = new Set([...states.map(({ name }) => name), ...arrows.map(({ from }) => from)]);
  // A state's name may be a key of every object, such as `constructor`, which the library would trip over.
  const keyOf = (name: string) => `state ${name}`;
  const between = (from: string, to: string) => arrows.filter((arrow) => arrow.from === from && arrow.to === to);

  const nodes = [...names].map((name) => {
    const loops = between(name, name).map((arrow) => `↻ ${transitionLabel(arrow)}`);
    const width = Math.max(name.length * STATE.letter, widthOf(loops)) + STATE.padding;
    const node = { name, loops, x: 0, y: 0, width, height: STATE.height + loops.length * LINE_HEIGHT };
    graph.setNode(keyOf(name), node);
    return node;
  });
  const firsts = arrows.filter((arrow) => arrow.from !== arrow.to && between(arrow.from, arrow.to)[0] === arrow);
  const edges = firsts.map(({ from, to }) => {
    const lines = between(from, to).map(transitionLabel);
    const size = { width: widthOf(lines), height: lines.length * LINE_HEIGHT };
    const edge = { ...size, x: 0, y: 0, points: [], labelpos: "c", weight: from === ANY_STATE ? 4 : 1 };
    graph.setEdge(keyOf(from), keyOf(to), edge);
    return { from, to, lines, edge };
  });

  // The library writes its results into the objects that it was given.
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    states: nodes,
    edges: edges.map(({ edge, ...rest }) => ({
      ...rest,
      arrows: between(rest.from, rest.to),
      points: edge.points,
      label: edge,
    })),
  };
}
