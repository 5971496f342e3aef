// The lines and bars at the screen's edges: content's own, the goals, and the crew.
import { type GoalStatus, goalsIn } from "../../features/contracts/job.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import type { HudLine } from "../../features/hud/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import { peek } from "../../script/frame.ts";
import type { Action } from "../input/actions.ts";
import { seatColor } from "../palette.ts";
import { type Column, SIDE_SHARE } from "./column.ts";
import { Ink } from "./ink.ts";
import type { Sheet } from "./sheet.ts";
import { legible } from "./traits.ts";
import { drawBar, drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "./widgets.ts";

const SYMBOL_WIDTH = 22;
const CREW_BAR = { width: 60, height: 6 };

function drawKeyed(
  { pen, keys }: Sheet,
  column: Column,
  id: string,
  action: Action,
  text: string,
  color: number,
): void {
  const cap = keys.keyFor(action);
  const [indent, size] = [keycapWidth(pen, cap) + 6, pen.measure(text, { size: "small" })];
  const { x, y } = column.next(indent + size.width, Math.max(KEYCAP_HEIGHT, size.height));
  drawKeycap(pen, `${id}/key`, cap, { x, y }, color);
  pen.text(id, text, { x: x + indent, y: y - 1 }, { size: "small", color });
}

/** A text keeps its alignment, so lines that are shown out of their own slot need another `group`. */
export function drawLines(sheet: Sheet, column: Column, lines: readonly HudLine[], group = "line"): void {
  const drawText = ({ id, text, small, key, color }: HudLine) => {
    const said = text && sheet.words.phrase(text);
    if (said === undefined) return;
    if (key) drawKeyed(sheet, column, `${group}/${id}`, key as Action, said, color);
    else column.text(`${group}/${id}`, said, { color, size: small ? "small" : "normal" });
  };
  column.inOrder(
    lines.flatMap((line) => [
      () => drawText(line),
      () => line.bar !== undefined && column.bar(`${group}/${line.id}`, line.bar, line.color, 200, 10),
    ]),
  );
}

function drawGoal({ pen, words }: Sheet, column: Column, goal: GoalStatus): void {
  const key = `goal/${goal.name}`;
  // A goal that only forbids something counts as met until it fails, but is not done until the job is.
  const done = goal.met && (goal.at !== null || !goal.optional);
  const state = goal.failed ? "failed" : done ? "met" : "open";
  const color = { failed: Ink.bad, met: Ink.good, open: goal.optional ? Ink.quiet : Ink.text }[state];
  const bonus = words.say("goal-bonus", { bonus: goal.bonus });
  const extra = goal.bonus > 0 ? pen.measure(bonus).width + 4 : 0;
  const style = { color, wrap: Math.floor(pen.width * SIDE_SHARE) - SYMBOL_WIDTH - extra };
  const text = words.phrase(goal.text);
  const size = pen.measure(text, style);
  const { x, y } = column.next(SYMBOL_WIDTH + size.width + extra, size.height);
  pen.symbol(`${key}/${state}`, state, { x: x + 8, y: y + 14 }, { color });
  pen.text(key, text, { x: x + SYMBOL_WIDTH, y }, style);
  if (extra > 0 && !goal.failed) {
    pen.text(`${key}/bonus`, bonus, { x: x + SYMBOL_WIDTH + size.width + 4, y }, { color: Ink.gold });
  }
}

export function drawGoals(sheet: Sheet, column: Column): void {
  const { world } = sheet.player;
  for (const goal of peek(world, () => goalsIn(world), [])) drawGoal(sheet, column, goal);
}

export interface Crewmate {
  readonly agent: Agent;
  readonly name: string;
  readonly color: number;
}

/** The whole crew, including the player. */
export function crewOf({ player, words }: Pick<Sheet, "player" | "words">): Crewmate[] {
  return player.world.having(pilot).map((agent) => {
    const { seat } = agent.need(pilot).state;
    const name = player.world.game.seats.get(seat)?.name ?? words.phrase(agent.blueprint.name);
    return { agent, name, color: legible(seatColor(seat)) };
  });
}

function drawCrewmate({ pen, words }: Sheet, column: Column, { agent, name, color }: Crewmate): void {
  const life = agent.get(health);
  if (!life) return;
  const key = `crew/${agent.id}`;
  const text = isDead(agent) ? words.say("crew-down", { name }) : name;
  const style = { size: "small", color: isDead(agent) ? Ink.bad : color } as const;
  const size = pen.measure(text, style);
  const indent = CREW_BAR.width + 8;
  const { x, y } = column.next(indent + size.width, size.height);
  drawBar(pen, key, { x: x + 2, y: y + 7, ...CREW_BAR }, life.state.current / life.settings.max, color);
  pen.text(key, text, { x: x + indent, y }, style);
}

export function drawCrew(sheet: Sheet, column: Column): void {
  const others = crewOf(sheet).filter(({ agent }) => agent !== sheet.player);
  column.skip(4);
  column.inOrder(others.map((mate) => () => drawCrewmate(sheet, column, mate)));
}
