import type { SectionKey } from "./content.ts";
import type { Declarations, FieldMap, ValuesOf } from "./field.ts";
import type { Game } from "./game.ts";
import type { Fields } from "./value.ts";

/** A one-off request that a seat can send as an intent. Its fields have been validated by the time it runs. */
export interface Command<F = Fields> {
  readonly id: string;
  readonly fields: FieldMap;
  run(game: Game, seat: number, fields: F): void;
}

export const commands: SectionKey<Command> = { name: "commands" };

export function defineCommand<D extends Declarations>(
  id: string,
  fields: D,
  run: Command<ValuesOf<D>>["run"],
): Command<ValuesOf<D>> {
  return { id, fields: new Map(Object.entries(fields)), run };
}
