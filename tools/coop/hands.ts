// Lets a bot play over a slow line, which it knows nothing of.

import { agentsOf, type Game } from "../../src/engine/runtime/game.ts";
import { position } from "../../src/engine/space/position.ts";
import { Button, IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import type { PredictedBody } from "../../src/net/movement-prediction.ts";
import type { Intent } from "../../src/session/intent.ts";

export type Hands = (game: Game, ghost: PredictedBody | undefined) => Intent[];

/** A bot lets go of a button unless it sees the work begin, and that takes a round trip to show. */
const MIN_PRESS_TICKS = 24;
/** It would repeat a command in every tick until it saw it done, as no person does. */
const TICKS_PER_COMMAND = 10;

/** Like a person, it must steer by the ghost: by its confirmed body it would overshoot every corner. */
function fromGhost(bot: Bot, game: Game, ghost: PredictedBody | undefined): Intent[] {
  const place = agentsOf(game, bot.seat)[0]?.get(position)?.state;
  if (!place || !ghost) return bot.intents(game);
  const { x, y } = place;
  Object.assign(place, { x: ghost.at.x, y: ghost.at.y });
  const intents = bot.intents(game);
  Object.assign(place, { x, y });
  return intents;
}

/** It fights. It sends its controls in every tick, as a busy mouse does. */
export function botHands(seat: number): Hands {
  const bot = new Bot(seat, "fight");
  let held = IDLE_CONTROLS;
  let pressedFor = 0;
  let sinceCommand = 0;
  const sparing = (commands: Intent[]): Intent[] => {
    if (++sinceCommand < TICKS_PER_COMMAND || commands.length === 0) return [];
    sinceCommand = 0;
    return commands;
  };
  return (game, ghost) => {
    const intents = fromGhost(bot, game, ghost);
    held = intents.find((intent) => "controls" in intent)?.controls ?? held;
    const isPressed = held.buttons & Button.interact || (pressedFor > 0 && pressedFor < MIN_PRESS_TICKS);
    pressedFor = isPressed ? pressedFor + 1 : 0;
    const controls = { ...held, buttons: held.buttons | (isPressed ? Button.interact : 0) };
    return [...sparing(intents.filter((intent) => !("controls" in intent))), { seat, controls }];
  };
}
