import type { SectionKey } from "./content.ts";
import type { FieldDeclarations, FieldMap, ValuesOf } from "./field.ts";
import type { Game } from "./game.ts";
import type { FieldValues } from "./value.ts";

/** A one-off request that a seat can send as an intent. Its fields have been validated by the time it runs. */
export interface Command<F = FieldValues> {
  readonly id: string;
  readonly fields: FieldMap;
  run(game: Game, seat: number, fields: F): void;
}

/** The length of the longest text that a command may have in a field. */
export const MAX_COMMAND_CHARACTERS = 200;

export const commands: SectionKey<Command> = { name: "commands" };

export function defineCommand<D extends FieldDeclarations>(
  id: string,
  fields: D,
  run: Command<ValuesOf<D>>["run"],
): Command<ValuesOf<D>> {
  return { id, fields: new Map(Object.entries(fields)), run };
}
