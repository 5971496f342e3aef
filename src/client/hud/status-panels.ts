// The lines and bars at the screen's edges: content's own, the goals, and the crew.

import type { Agent } from "../../engine/runtime/agent.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import type { HudLine } from "../../features/hud/index.ts";
import { type GoalStatus, goalsIn } from "../../heist/contracts/job.ts";
import type { InputAction } from "../input/actions.ts";
import { seatColor } from "../render/palette.ts";
import { drawBar, drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "./bars-and-keycaps.ts";
import { HudColor } from "./colors.ts";
import { type HudColumn, SIDE_SHARE } from "./hud-column.ts";
import type { HudContext } from "./hud-context.ts";
import { legible } from "./look-properties.ts";

const SYMBOL_WIDTH = 22;
const CREW_BAR = { width: 60, height: 6 };

function drawKeyed(
  { canvas, keys }: HudContext,
  column: HudColumn,
  id: string,
  action: InputAction,
  text: string,
  color: number,
): void {
  const cap = keys.keyFor(action);
  const [indent, size] = [keycapWidth(canvas, cap) + 6, canvas.measure(text, { size: "small" })];
  const { x, y } = column.allocate(indent + size.width, Math.max(KEYCAP_HEIGHT, size.height));
  drawKeycap(canvas, `${id}/key`, cap, { x, y }, color);
  canvas.text(id, text, { x: x + indent, y: y - 1 }, { size: "small", color });
}

/** A text keeps its alignment, so lines that are shown out of their own slot need another `group`. */
export function drawLines(context: HudContext, column: HudColumn, lines: readonly HudLine[], group = "line"): void {
  const drawText = ({ id, text, small, key, color }: HudLine) => {
    const said = text && context.words.phrase(text);
    if (said === undefined) return;
    if (key) drawKeyed(context, column, `${group}/${id}`, key as InputAction, said, color);
    else column.text(`${group}/${id}`, said, { color, size: small ? "small" : "normal" });
  };
  column.inOrder(
    lines.flatMap((line) => [
      () => drawText(line),
      () => line.bar !== undefined && column.bar(`${group}/${line.id}`, line.bar, line.color, 200, 10),
    ]),
  );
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

export function drawGoals(context: HudContext, column: HudColumn): void {
  const { world } = context.player;
  for (const goal of readWithoutEffects(world, () => goalsIn(world), [])) drawGoal(context, column, goal);
}

export interface Crewmate {
  readonly agent: Agent;
  readonly name: string;
  readonly color: number;
}

/** The whole crew, including the player. */
export function crewOf({ player, words }: Pick<HudContext, "player" | "words">): Crewmate[] {
  return player.world.having(pilot).map((agent) => {
    const { seat } = agent.need(pilot).state;
    const name = player.world.game.seats.get(seat)?.name ?? words.phrase(agent.definition.name);
    return { agent, name, color: legible(seatColor(seat)) };
  });
}

function drawCrewmate({ canvas, words }: HudContext, column: HudColumn, { agent, name, color }: Crewmate): void {
  const life = agent.get(health);
  if (!life) return;
  const key = `crew/${agent.id}`;
  const text = isDead(agent) ? words.say("crew-down", { name }) : name;
  const style = { size: "small", color: isDead(agent) ? HudColor.bad : color } as const;
  const size = canvas.measure(text, style);
  const indent = CREW_BAR.width + 8;
  const { x, y } = column.allocate(indent + size.width, size.height);
  drawBar(canvas, key, { x: x + 2, y: y + 7, ...CREW_BAR }, life.state.current / life.settings.max, color);
  canvas.text(key, text, { x: x + indent, y }, style);
}

export function drawCrew(context: HudContext, column: HudColumn): void {
  const others = crewOf(context).filter(({ agent }) => agent !== context.player);
  column.skip(4);
  column.inOrder(others.map((mate) => () => drawCrewmate(context, column, mate)));
}
