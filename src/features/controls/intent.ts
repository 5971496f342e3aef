import type { Json } from "../../engine/core/hash.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import type { Command } from "../../engine/runtime/command.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";

const { exactRecord, integer, map, record, scalar, text, union } = Types;

/** Controls whose ranges are not checked yet. An intent that is out of range is only ignored when it is applied. */
export const uncheckedControlsType = record({
  moveX: integer,
  moveY: integer,
  aimX: integer,
  aimY: integer,
  buttons: integer,
  target: integer,
});

/** An input from a player or a bot, as plain JSON. It is either the controls that the seat now holds, or a command. */
export type SeatIntent = Infer<typeof seatIntentType>;
export const seatIntentType = union(
  exactRecord({ seat: integer, controls: uncheckedControlsType }),
  exactRecord({ seat: integer, command: text, fields: map<Json>(scalar) }),
);

export function commandFrom<F extends object>(seat: number, command: Command<F>, fields: F): SeatIntent {
  const plain = Object.entries(fields).map(([name, value]) => [name, value instanceof Agent ? value.id : value]);
  return { seat, command: command.id, fields: Object.fromEntries(plain) };
}
