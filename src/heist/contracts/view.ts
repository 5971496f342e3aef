// Draws the list of goals, and marks the waypoints that lead to them.

import type { FeatureView } from "../../client/feature-view.ts";
import { HudColor } from "../../client/hud/colors.ts";
import { type HudColumn, SIDE_SHARE } from "../../client/hud/hud-column.ts";
import type { HudContext } from "../../client/hud/hud-context.ts";
import { ALL_MODES } from "../../client/hud/hud-elements.ts";
import type { HudMarker } from "../../client/hud/markers.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { signatureColorOf } from "../../features/looks/view/look-properties.ts";
import { type GoalStatus, goalsIn } from "./job.ts";
import { waypointsIn } from "./waypoints.ts";

const SYMBOL_WIDTH = 22;

function goalsOf({ world }: Agent): readonly GoalStatus[] {
  return readWithoutEffects(world, () => goalsIn(world), []);
}

function drawGoal({ canvas, words }: HudContext, column: HudColumn, goal: GoalStatus): void {
  const key = `goal/${goal.name}`;
  // A goal that only forbids something counts as met until it fails, but is not done until the job is.
  const done = goal.met && (goal.at !== null || !goal.optional);
  const state = goal.failed ? "failed" : done ? "met" : "open";
  const color = { failed: HudColor.bad, met: HudColor.good, open: goal.optional ? HudColor.quiet : HudColor.text }[
    state
  ];
  const bonus = words.say("goal-bonus", { bonus: goal.bonus });
  const extra = goal.bonus > 0 ? canvas.measure(bonus).width + 4 : 0;
  const style = { color, wrap: Math.floor(canvas.width * SIDE_SHARE) - SYMBOL_WIDTH - extra };
  const text = words.phrase(goal.text);
  const size = canvas.measure(text, style);
  const { x, y } = column.allocate(SYMBOL_WIDTH + size.width + extra, size.height);
  canvas.symbol(`${key}/${state}`, state, { x: x + 8, y: y + 14 }, { color });
  canvas.text(key, text, { x: x + SYMBOL_WIDTH, y }, style);
  if (extra > 0 && !goal.failed) {
    canvas.text(`${key}/bonus`, bonus, { x: x + SYMBOL_WIDTH + size.width + 4, y }, { color: HudColor.gold });
  }
}

function drawGoals(context: HudContext, column: HudColumn): void {
  for (const goal of goalsOf(context.player)) drawGoal(context, column, goal);
}

export function waypointMarkers({ player, words }: Pick<HudContext, "player" | "words">): HudMarker[] {
  const busy = goalsOf(player).some(({ met, failed, optional }) => !met && !failed && !optional);
  return waypointsIn(player.world).map(({ kind, at, optional }) => {
    const quiet = kind === "exit" && busy;
    const color = {
      goal: optional ? HudColor.text : HudColor.gold,
      key: signatureColorOf(at),
      exit: quiet ? HudColor.quiet : HudColor.accent,
    }[kind];
    return { at, symbol: kind, name: words.phrase(at.definition.name), color, quiet, order: -1 };
  });
}

export const contractsView: FeatureView = {
  hud: () => ({
    panels: [{ slot: "top_left", order: -1, modes: ALL_MODES, draw: drawGoals }],
    markers: waypointMarkers,
  }),
};
