import type { Section } from "../../engine/script/feature.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";

export interface Identified {
  /** The definition's full name. For one that is written in place, it is `(unnamed)`. */
  readonly id: string;
}

export type DefinitionOf<S> = S extends Section<infer T> ? T : never;

/** Declares a section whose definitions are only ever shown. */
export function visualSection<T>(name: string, about: string, shape: Shape<T>): Section<T & Identified> {
  return { name, about, displayOnly: true, shape: refine(shape, (read, _, { id }) => ({ ...read, id })) };
}
