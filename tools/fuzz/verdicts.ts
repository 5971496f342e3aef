// What the game may do with an input, and what it may not.
import { deepStrictEqual, ok } from "node:assert";
import type { Problem } from "../../src/engine/packs/problems.ts";
import { faulted, type Game } from "../../src/engine/runtime/game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { Button, IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { advance } from "../../src/session/intent.ts";

/** A crash that has been caught and passed on is still a crash. */
const ENGINES_WORDS =
  /(Type|Range|Reference|Syntax)Error|Cannot (read|convert|destructure)|is not (a function|iterable)|call stack|\n\s+at /;

export function checkWording(message: string): void {
  ok(message.trim() !== "" && !ENGINES_WORDS.test(message), `This is no clear problem: ${message.slice(0, 300)}`);
}

export function checkProblems(problems: readonly Problem[]): void {
  ok(problems.length > 0, "It does not load, and no problem says why.");
  for (const { file, line, column, message } of problems) {
    checkWording(message);
    ok(file !== "" && line >= 1 && column >= 1, `This problem has no place: ${message}`);
  }
}

const BUTTONS = [Button.interact, Button.use, 0, Button.throw, Button.sprint];

/** The first seat walks about and presses every button, and bots play the rest. What is left must be fit to save. */
export function playOn(game: Game, ticks: number): void {
  game.listen(faulted, checkWording);
  const [seat = 1, ...others] = game.seats.keys();
  const bots = others.map((other) => new Bot(other, "fight"));
  for (let tick = 0; tick < ticks; tick++) {
    const buttons = BUTTONS[(tick >> 2) % BUTTONS.length] as number;
    const controls = { ...IDLE_CONTROLS, moveX: tick % 32 < 16 ? 100 : -100, moveY: 30, buttons };
    advance(game, [{ seat, controls }, ...bots.flatMap((bot) => bot.intents(game))]);
  }
  const written = JSON.stringify(takeSnapshot(game), (name, value) => {
    ok(typeof value !== "number" || Number.isFinite(value), `\`${name}\` has become ${value}.`);
    return value;
  });
  deepStrictEqual(restoreGame(game.content, JSON.parse(written)).tick, game.tick);
}
