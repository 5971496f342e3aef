import type { Random } from "../../engine/core/random.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { GeneratorType } from "../../engine/script/feature.ts";
import type { RecordMembers, RecordOf } from "../../engine/script/shapes/record.ts";
import type { LevelLayout, PlacementRequests } from "./generation/level-layout.ts";
import type { Prefab } from "./generation/prefab.ts";

export interface GeneratorContext {
  readonly content: Content;
  /** The full name of the level, and the seed that it is made from. */
  readonly level: string;
  readonly seed: number;
  /** The definitions of the section `rooms` that have a map. */
  readonly prefabs: readonly Prefab[];
  /** The only source of randomness that a generator may use. */
  readonly random: Random;
  /** The agents that must be placed. Those that the generator does not place itself are placed afterwards. */
  readonly requests: PlacementRequests;
  /** Receives the lines that the generator logs. */
  readonly log?: ((line: string) => void) | undefined;
}

/** An algorithm that makes levels. A level chooses one by name, with its key `generator`. */
export interface LevelGenerator<Keys extends RecordMembers = RecordMembers> extends GeneratorType {
  /** A sentence for the manual that says what the generator makes. */
  readonly about: string;
  /**
   * The keys that a level has when it uses this generator. Every level also has `guards`, `patrol_point` and `fittings`,
   * which are placed in the finished layout. A generator that lists one of those here places it itself.
   */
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
