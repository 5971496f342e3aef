// The kinds of spot that a map or a generator can mark. Features register them.
import type { Feature } from "../../engine/script/feature.ts";
import { oneOf } from "../../engine/script/shapes/scalars.ts";
import type { Shape } from "../../engine/script/shapes/shape.ts";

export type SpotKinds = ReadonlyMap<string, Exclude<NonNullable<Feature["spots"]>[string], string>>;

export function spotKindsOf(features: readonly Feature[]): SpotKinds {
  const registered = features.flatMap((feature) => Object.entries(feature.spots ?? {}));
  return new Map(registered.map(([name, kind]) => [name, typeof kind === "string" ? { about: kind } : kind]));
}

export function spotName(kinds: SpotKinds): { shape: Shape<string>; about: string } {
  return {
    shape: oneOf([...kinds.keys()]),
    about: [...kinds].map(([name, { about }]) => `\`${name}\`: ${about}`).join(" "),
  };
}
