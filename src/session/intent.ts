// Every change to a game enters here, so solo play, bots, tests and replays are one code path.

import type { Json } from "../engine/core/hash.ts";
import { type Command, commands, MAX_COMMAND_CHARACTERS } from "../engine/runtime/command.ts";
import type { Field } from "../engine/runtime/field.ts";
import { controlledAgentsOf, type Game } from "../engine/runtime/game.ts";
import { tick } from "../engine/runtime/tick.ts";
import { type FieldValues, type Infer, Types, type Value } from "../engine/runtime/value.ts";
import { matchesType } from "../engine/runtime/value-checks.ts";
import { reclaim, stepIn } from "../features/absence/index.ts";
import { type Controls, controlsType } from "../features/controls/controls.ts";
import { seatIntentType } from "../features/controls/intent.ts";
import { setControls } from "../features/controls/pilot.ts";
import { join } from "../features/modes/index.ts";
import { type DevIntent, type DevSession, devIntentType } from "./dev/dev-session.ts";

/**
 * An input to the game, as plain JSON. It comes from a seat's player or bot, or from a developer. `intentType` describes
 * only the structure, and `applyIntent` checks the values.
 */
export type Intent = Infer<typeof intentType>;
export const intentType = Types.union(seatIntentType, devIntentType);

export function isDevIntent(intent: Intent): intent is DevIntent {
  return "reload" in intent || "act" in intent;
}

/** Returns a copy with no other keys, or undefined if a value is out of range. */
export function checkedControls({ moveX, moveY, aimX, aimY, buttons, target }: Controls): Controls | undefined {
  const controls = { moveX, moveY, aimX, aimY, buttons, target };
  return matchesType(controls, controlsType) ? controls : undefined;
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
      return typeof value === "string" && value.length <= MAX_COMMAND_CHARACTERS ? value : undefined;
    case "ref":
      return typeof value === "string" && game.content.isShared(type.section, value) ? value : undefined;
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
    if (controls) for (const agent of controlledAgentsOf(game, seat)) setControls(agent, controls);
    return controls !== undefined && game.seats.has(seat);
  }
  const command = game.content.all(commands).get(intent.command);
  const joins = command?.id === join.id || command?.id === stepIn.id || command?.id === reclaim.id;
  const seated = game.seats.has(seat) || (joins && Number.isInteger(seat) && seat >= 1);
  const fields = command && seated && checkedFields(game, command, { ...intent.fields });
  if (fields) game.runChain(() => command.run(game, seat, fields));
  return Boolean(fields);
}

/** Applies the intents in order, and then runs one tick. */
export function advance(game: Game, intents: readonly Intent[] = [], devSession?: DevSession): void {
  for (const intent of intents) applyIntent(game, intent, devSession);
  tick(game);
}
