import type { Random } from "../../engine/core/random.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { GeneratorType } from "../../engine/script/feature.ts";
import type { RecordMembers, RecordOf } from "../../engine/script/shapes/record.ts";
import type { LevelLayout, PlacementRequests } from "./generation/level-layout.ts";
import type { Prefab } from "./generation/prefab.ts";

export interface GeneratorContext {
  readonly content: Content;
  /** The definitions of the section `rooms`. */
  readonly prefabs: readonly Prefab[];
  /** The only source of randomness that a generator may use. */
  readonly random: Random;
  /** The agents that must be placed in rooms. This is always empty for a generator that is not made of rooms. */
  readonly requests: PlacementRequests;
}

/** An algorithm that makes levels. A level chooses one by name, with its key `generator`. */
export interface LevelGenerator<Keys extends RecordMembers = RecordMembers> extends GeneratorType {
  /** A sentence for the manual that says what the generator makes. */
  readonly about: string;
  /** The keys that a level has when it uses this generator. */
  readonly keys: Keys;
  /** The same settings and context must always give the same layout. Throw a `ScriptError` if there is none. */
  generate(settings: RecordOf<Keys>, context: GeneratorContext): LevelLayout;
}

/** Declares a level generator. List it under `generators` in a feature. */
export function defineGenerator<Keys extends RecordMembers>(
  name: string,
  declaration: Omit<LevelGenerator<Keys>, "name">,
): LevelGenerator<Keys> {
  return { name, ...declaration };
}
