import type { Json } from "../../engine/core/hash.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import type { Command } from "../../engine/runtime/command.ts";
import type { Controls } from "./controls.ts";

/** An input from a player or a bot, as plain JSON. It is either the controls that the seat now holds, or a command. */
export type SeatIntent =
  | { readonly seat: number; readonly controls: Controls }
  | { readonly seat: number; readonly command: string; readonly fields: { readonly [name: string]: Json } };

export function commandFrom<F extends object>(seat: number, command: Command<F>, fields: F): SeatIntent {
  const plain = Object.entries(fields).map(([name, value]) => [name, value instanceof Agent ? value.id : value]);
  return { seat, command: command.id, fields: Object.fromEntries(plain) };
}
