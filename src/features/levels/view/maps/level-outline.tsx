// The widget that shows a level's floor plan.
import { useContext, useEffect, useRef } from "preact/hooks";
import { LayoutHostContext } from "../../../../client/screens/layout/layout-host.ts";
import { cellsIn, indexIn, type Size } from "../../../../engine/core/cell-geometry.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import type { Content } from "../../../../engine/runtime/content.ts";
import { faulted } from "../../../../engine/runtime/game.ts";
import { ScriptError } from "../../../../engine/runtime/script-error.ts";
import { tileKinds } from "../../../../engine/space/cells.ts";
import { CellFlag } from "../../../../engine/space/grid.ts";
import { livePositionOf } from "../../../../engine/space/position.ts";
import { tiles } from "../../../terrain/tiles.ts";
import { generateLayout } from "../../build.ts";
import { boundsOfCells, ExploredMap, type FloorPlan, type MapCell, SPACE } from "./explored-map.ts";
import { paintPlan } from "./map-image.ts";

/** The pixels for each cell that the plan is painted with, at least and at most. The page then scales it to fit. */
const SCALES = { min: 1, max: 16 };
const REPAINT_MS = 1000;

/** The hull and the walls of a level's main floor. It shows no doors and nothing that is in the rooms. */
function planOfLevel(content: Content, level: string, seed: number): FloorPlan {
  const layout = generateLayout(content, level, seed);
  const cells = (layout.floors.find(({ tier }) => tier === 0)?.tiles ?? []).map((id): MapCell => {
    const { color } = content.get(tiles, id);
    if (color === undefined) return SPACE;
    return { kind: content.get(tileKinds, id).flags & CellFlag.solid ? "wall" : "hull", color };
  });
  return { bounds: boundsOfCells(layout, cells), mapCellAt: (x, y) => cells[indexIn(layout, { x, y })] ?? SPACE };
}

function paintOn(canvas: HTMLCanvasElement, plan: FloorPlan, size: Size): void {
  const { bounds } = plan;
  const fit = Math.floor(Math.min(size.width / bounds.width, size.height / bounds.height));
  const scale = Math.max(SCALES.min, Math.min(SCALES.max, fit));
  Object.assign(canvas, { width: bounds.width * scale, height: bounds.height * scale });
  const context = canvas.getContext("2d");
  if (context) paintPlan(context, plan, scale, cellsIn(bounds));
}

/** Paints what the crew has explored of the player's floor, again and again. Returns the function that stops this. */
function followExplored(canvas: HTMLCanvasElement, player: Agent, size: Size): () => void {
  const explored = new ExploredMap(player.world, livePositionOf(player)?.tier ?? 0);
  let painted: number | undefined;
  const repaint = () => {
    explored.update();
    if (painted !== explored.changes.length) paintOn(canvas, explored, size);
    painted = explored.changes.length;
  };
  repaint();
  const timer = setInterval(repaint, REPAINT_MS);
  return () => {
    clearInterval(timer);
    explored.stop();
  };
}

interface OutlineProps {
  /** Without this, the outline is that of the floor which the player is on. */
  readonly level: string | undefined;
  readonly seed: number;
  readonly size: Size;
}

export function LevelOutline({ level, seed, size }: OutlineProps) {
  const { content, player } = useContext(LayoutHostContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const floor = level ? [] : [player?.world, player && livePositionOf(player)?.tier];
  // An effect runs after the screen has been shown, so generating a level does not delay the screen.
  useEffect(() => {
    if (!canvas.current) return;
    if (!level) return player && followExplored(canvas.current, player, size);
    try {
      paintOn(canvas.current, planOfLevel(content, level, seed), size);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      canvas.current.width = 0;
      player?.world.game.publish(faulted, error.report);
    }
    return undefined;
  }, [content, level, seed, size.width, size.height, floor[0], floor[1]]);
  const style = { width: `${size.width}px`, height: `${size.height}px`, maxWidth: "100%", objectFit: "scale-down" };
  return <canvas ref={canvas} style={style} />;
}
