// The lines and bars at the screen's edges: content's own, the goals, and the crew.
import { type GoalStatus, goalsIn } from "../../features/contracts/job.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import type { HudLine } from "../../features/hud/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import { peek } from "../../script/frame.ts";
import { seatColor } from "../palette.ts";
import { type Column, SIDE_SHARE } from "./column.ts";
import { Ink } from "./ink.ts";
import type { Sheet } from "./sheet.ts";
import { legible } from "./traits.ts";
import { drawBar } from "./widgets.ts";

const SYMBOL_WIDTH = 22;
const CREW_BAR = { width: 60, height: 6 };

/** A text keeps its alignment, so lines that are shown out of their own slot need another `group`. */
export function drawLines({ words }: Sheet, column: Column, lines: readonly HudLine[], group = "line"): void {
  column.inOrder(
    lines.flatMap(({ id, text, bar, color }) => [
      () => text && column.text(`${group}/${id}`, words.phrase(text), { color }),
      () => bar !== undefined && column.bar(`${group}/${id}`, bar, color, 200, 10),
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

/** The whole crew, the player too. */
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
