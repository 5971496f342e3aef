// Every change to a game enters here, so solo play, bots, tests and replays are one code path.
import type { Json } from "../engine/core/hash.ts";
import { type Command, commands } from "../engine/runtime/command.ts";
import type { Field } from "../engine/runtime/field.ts";
import { agentsOf, type Game } from "../engine/runtime/game.ts";
import { tick } from "../engine/runtime/tick.ts";
import type { FieldValues, Value } from "../engine/runtime/value.ts";
import { reclaim, stepIn } from "../features/absence/index.ts";
import { ALL_BUTTONS, type Controls, MAX_AIM, MAX_MOVE_AXIS } from "../features/controls/controls.ts";
import type { SeatIntent } from "../features/controls/intent.ts";
import { setControls } from "../features/controls/pilot.ts";
import { join } from "../features/modes/index.ts";
import type { DevIntent, DevSession } from "./dev/dev-session.ts";

/** An input to the game, as plain JSON. It comes from a seat's player or bot, or from a developer. */
export type Intent = SeatIntent | DevIntent;

export function isDevIntent(intent: Intent): intent is DevIntent {
  return "reload" in intent || "act" in intent;
}

const MAX_CHARACTERS = 200;

function isWhole(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkedControls({ moveX, moveY, aimX, aimY, buttons, target }: Controls): Controls | undefined {
  const sound =
    [moveX, moveY].every((value) => isWhole(value, -MAX_MOVE_AXIS, MAX_MOVE_AXIS)) &&
    [aimX, aimY].every((value) => isWhole(value, -MAX_AIM, MAX_AIM)) &&
    isWhole(buttons, 0, ALL_BUTTONS) &&
    isWhole(target, 0, Number.MAX_SAFE_INTEGER);
  return sound ? { moveX, moveY, aimX, aimY, buttons, target } : undefined;
}

function checkedValue(
  game: Game,
  { type, min = -Infinity, max = Infinity }: Field,
  value: Json | undefined,
): Value | undefined {
  switch (type.kind) {
    case "number":
      return typeof value === "number" && value >= min && value <= max ? value : undefined;
    case "text":
      return typeof value === "string" && value.length <= MAX_CHARACTERS ? value : undefined;
    case "ref":
      return typeof value === "string" && game.content.all({ name: type.section }).has(value) ? value : undefined;
    case "agent":
      return typeof value === "number" ? game.world.agent(value) : undefined;
    default:
      return undefined;
  }
}

function checkedFields(
  game: Game,
  { fields }: Command,
  given: { readonly [name: string]: Json },
): FieldValues | undefined {
  const entries = [...fields].map(([name, declared]) => [name, checkedValue(game, declared, given[name])]);
  return entries.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
}

/** Applies an intent immediately. An intent that fails its checks changes nothing, and the result is false. */
export function applyIntent(game: Game, intent: Intent, devSession?: DevSession): boolean {
  const { seat } = intent;
  if (isDevIntent(intent)) {
    devSession?.apply(game, intent);
    return devSession !== undefined;
  }
  if ("controls" in intent) {
    const controls = checkedControls({ ...intent.controls });
    if (controls) for (const agent of agentsOf(game, seat)) setControls(agent, controls);
    return controls !== undefined && game.seats.has(seat);
  }
  const command = game.content.all(commands).get(intent.command);
  const joins = command?.id === join.id || command?.id === stepIn.id || command?.id === reclaim.id;
  const seated = game.seats.has(seat) || (joins && isWhole(seat, 1, Infinity));
  const fields = command && seated && checkedFields(game, command, { ...intent.fields });
  if (fields) game.runChain(() => command.run(game, seat, fields));
  return Boolean(fields);
}

/** Applies the intents in order, and then runs one tick. */
export function advance(game: Game, intents: readonly Intent[] = [], devSession?: DevSession): void {
  for (const intent of intents) applyIntent(game, intent, devSession);
  tick(game);
}
