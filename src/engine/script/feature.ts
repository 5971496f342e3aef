import type { Command } from "../runtime/command.ts";
import type { AnyComponentType } from "../runtime/component.ts";
import type { DisplayEvaluator, SectionKey } from "../runtime/content.ts";
import type { EventType } from "../runtime/event.ts";
import type { ValueType } from "../runtime/value.ts";
import type { Resource } from "../runtime/world.ts";
import type { ActionType } from "./actions/action.ts";
import type { FunctionType } from "./expressions/function.ts";
import type { RecordMember } from "./shapes/record.ts";
import type { Schema, Shape } from "./shapes/shape.ts";

/** The keys that the loader itself reads in any definition or patch, and that no section's shape sees. */
export const LOADER_KEYS: readonly string[] = ["extends", "was", "optional"];

/** A top-level key of content files. Its shape reads one definition. */
export interface Section<T = unknown> extends SectionKey<T> {
  readonly about: string;
  readonly shape: Shape<T>;
  /**
   * The schemas that shapes refer to as `#/definitions/NAME`, as a recursive shape must. Only editors follow such a
   * reference, so the shape validates what it reads.
   */
  readonly schemaDefinitions?: Readonly<Record<string, Schema>>;
  /**
   * Declares that the simulation never reads this section's definitions, apart from their names, so that a personal mod may
   * add to it and patch it. A section without this key is closed to personal mods. Where only some definitions
   * are display only, `test` tells which, and `rule` is a sentence that tells a modder.
   */
  readonly displayOnly?: boolean | { test(definition: T): boolean; readonly rule: string };
  /**
   * Declares that a definition does nothing in a game until another definition names it, as a function does. A personal
   * mod may add its own to such a section, because other mods cannot name them. It may not patch those of other mods.
   */
  readonly inertUntilNamed?: boolean;
  /** The properties of a definition that scripts may read through a reference to it, as in `this.job.pay`. */
  readonly readable?: Readonly<Record<string, ValueType>>;
  /**
   * Further schemas for editors, for names whose section depends on the definition. `definition` is given the names of
   * all sections, and returns schemas for each definition. `patch` returns the schema for a patch to `target`, which is
   * undefined if that definition has an error.
   */
  readonly editorHints?: {
    definition(sections: readonly string[]): Schema[];
    patch(target: T | undefined): Schema;
  };
}

/** A key that a feature adds to the definitions of components. Its scripts may use `this`. */
export interface ComponentKey<T = unknown> {
  readonly name: string;
  readonly member: RecordMember<T>;
}

/** A level generator. The `levels` feature knows the rest of it: see `defineGenerator`. */
export interface GeneratorType {
  readonly name: string;
}

/** Makes a section whose keys depend on what all the features register. */
export type SectionFactory = (features: readonly Feature[]) => Section;

/** Everything that a feature brings to the language. */
export interface Feature {
  readonly components?: readonly AnyComponentType[];
  readonly events?: readonly EventType<unknown>[];
  readonly actions?: readonly ActionType[];
  readonly functions?: readonly FunctionType[];
  readonly sections?: readonly (Section | SectionFactory)[];
  readonly componentKeys?: readonly ComponentKey[];
  readonly commands?: readonly Command<unknown>[];
  readonly resources?: readonly Resource<unknown>[];
  readonly evaluateDisplay?: DisplayEvaluator;
  readonly generators?: readonly GeneratorType[];
  /**
   * The kinds of `spot` that a map or a generator may mark, each with a sentence that says what goes there. `hulljack map`
   * draws a placement whose role is a spot's name with that spot's `symbol` and `color`.
   */
  readonly spots?: Readonly<
    Record<string, string | { readonly about: string; readonly symbol?: string; readonly color?: number }>
  >;
}

export function extraOf<T>(type: AnyComponentType, key: ComponentKey<T>): T | undefined {
  return type.extras?.get(key.name) as T | undefined;
}
