// The keys with which the action `effect` and a look's `effects` say what to show, and what those keys evaluate to.
import { clamp, copyTieredPoint, type TieredPoint } from "../../engine/core/point.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { argument } from "../../engine/script/actions/action.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { convert } from "../../engine/script/expressions/conversions.ts";
import { compileYamlValue } from "../../engine/script/expressions/formula.ts";
import { withErrorLocation } from "../../engine/script/expressions/function.ts";
import type { Section } from "../../engine/script/feature.ts";
import type { Formula, ScriptFrame } from "../../engine/script/frame.ts";
import { definitionScope } from "../../engine/script/scope.ts";
import { listOf, oneOrList, optional, type RecordOf } from "../../engine/script/shapes/record.ts";
import { number, text } from "../../engine/script/shapes/scalars.ts";
import { amount, delay, formula } from "../../engine/script/shapes/scripts.ts";
import { type Shape, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { type BeamDefinition, beams } from "./beams.ts";
import { type Decal, decals } from "./decals.ts";
import { type Emitter, emitters } from "./emitters.ts";
import { type Tint, tints } from "./tints.ts";
import { type Trail, trails } from "./trails.ts";

const MAX_SCALE = 100;
/** The limits on running effects would mean nothing if one effect could list any number of visuals. */
const MAX_PER_KIND = 16;
const MAX_SECONDS = 3600;

/** A point, and the agent that is there if the expression gave an agent. A visual follows that agent. */
export interface Place {
  readonly at: TieredPoint;
  readonly agent?: Agent | undefined;
}

/** What one effect shows, with its expressions evaluated. */
export interface Visuals {
  readonly emitter: readonly Emitter[];
  readonly beam: readonly BeamDefinition[];
  readonly trail: readonly Trail[];
  readonly decal: readonly Decal[];
  readonly tint: readonly Tint[];
  readonly origin: Place | undefined;
  readonly part: string | undefined;
  /** Metres forward, to the right and up. */
  readonly offset: readonly number[] | undefined;
  /** Degrees clockwise from east. */
  readonly direction: number | undefined;
  /** Null if an agent was wanted and there is none. */
  readonly towards: Place | null | undefined;
  readonly scale: number;
  /** `duration` and `color` replace those of the definitions. */
  readonly duration: number | undefined;
  readonly color: number | undefined;
}

export const NO_VISUALS: Visuals = {
  emitter: [],
  beam: [],
  trail: [],
  decal: [],
  tint: [],
  origin: undefined,
  part: undefined,
  offset: undefined,
  direction: undefined,
  towards: undefined,
  scale: 1,
  duration: undefined,
  color: undefined,
};

/** The section of each kind of visual, by the key that shows it. */
export const VISUAL_SECTIONS = { emitter: emitters, beam: beams, trail: trails, decal: decals, tint: tints } as const;
export const VISUAL_KINDS = Object.keys(VISUAL_SECTIONS) as (keyof typeof VISUAL_SECTIONS)[];

export function placeOf(agent: Agent | null): Place | null {
  const at = agent && livePositionOf(agent);
  return at ? { at: copyTieredPoint(at), agent } : null;
}

export interface PlaceFormula {
  /** Gives null for an agent that is none, or that has no position. */
  readonly place: Formula<Place | null>;
  /** Throws a `ScriptError` for such an agent. */
  readonly point: Formula<TieredPoint>;
}

export const placeFormula: Shape<PlaceFormula> = {
  schema: formula(Types.point).schema,
  from(node, scope) {
    const site = { scope, at: node.at };
    const typed = compileYamlValue(node, scope, Types.point);
    const point = withErrorLocation(convert(typed, Types.point, site), site) as Formula<TieredPoint>;
    if (typed.type.kind !== "agent") return { point, place: (frame) => ({ at: copyTieredPoint(point(frame)) }) };
    const agent = withErrorLocation(typed.get, site) as Formula<Agent | null>;
    return { point, place: (frame) => placeOf(presentOrNull(agent(frame))) };
  },
};

/** A shape for a name in a section, a template that gives one, a definition written in place, or a list of those. */
function definitionsIn<T>(section: Section<T>): Shape<readonly Formula<T | undefined>[]> {
  const name = argument(field.ref(section.name, "")).shape;
  const one: Shape<Formula<T | undefined>> = {
    // A reference keeps the five sections' schemas out of every `effect` and every look, which would be slow to compile.
    schema: { if: { type: "object" }, then: { $ref: `#/definitions/one_of_${section.name}` }, else: name.schema },
    from(node, scope) {
      if (node.kind === "map") {
        const when = node.entries.get("when");
        if (when)
          throw new ContentError(when.keyAt, "A tint that is written in place cannot have a `when` of its own.");
        const definition = {
          ...validateAndRead(section.shape, node, definitionScope(scope.linker, scope.id)),
          id: "(unnamed)",
        };
        return () => definition;
      }
      const getId = name.from(node, scope);
      return (frame) => frame.world.game.content.all(section).get(getId(frame) ?? "");
    },
  };
  return { ...oneOrList(one, { most: MAX_PER_KIND }), ...(section.shape.child && { child: section.shape.child }) };
}

function shows<T>(section: Section<T>, what: string) {
  const about = `${what}: a name from \`${section.name}\`, a definition written in place, or a list of those.`;
  return optional(definitionsIn(section), about, []);
}

export const visualMembers = {
  emitter: shows(emitters, "Particles"),
  beam: shows(beams, "A line"),
  trail: shows(trails, "A line that the agent leaves behind it"),
  decal: shows(decals, "A mark on the floor"),
  tint: shows(tints, "A colour over the screen"),
  part: optional(text, "The part of the agent's look from which the visuals come."),
  offset: optional(
    listOf(number({ min: -100, max: 100 }), { least: 3, most: 3 }),
    "Metres by which the visuals are moved: [forward, right, up].",
  ),
  direction: optional(
    amount,
    "The way that the visuals point, in degrees. Left out, it is the way that the agent faces.",
  ),
  towards: optional(placeFormula, "An agent or a point at which a beam ends, and at which particles and decals point."),
  scale: optional(amount, "Multiplies the size of the visuals, and the strength of a tint."),
  duration: optional(delay, "Replaces the `duration` of the visuals that are shown once."),
};

type VisualKeys = RecordOf<typeof visualMembers>;

export function hasVisuals(keys: VisualKeys): boolean {
  return VISUAL_KINDS.some((kind) => keys[kind].length > 0);
}

export function evaluateVisuals(
  keys: VisualKeys,
  frame: ScriptFrame,
  origin: Place | undefined,
  color: number | undefined,
): Visuals {
  const each = <T>(formulas: readonly Formula<T | undefined>[]) => formulas.flatMap((get) => get(frame) ?? []);
  return {
    emitter: each(keys.emitter),
    beam: each(keys.beam),
    trail: each(keys.trail),
    decal: each(keys.decal),
    tint: each(keys.tint),
    origin,
    part: keys.part,
    offset: keys.offset,
    direction: keys.direction?.(frame),
    towards: keys.towards?.place(frame),
    scale: clamp(keys.scale?.(frame) ?? 1, 0, MAX_SCALE),
    duration: keys.duration && clamp(keys.duration(frame), 0, MAX_SECONDS),
    color,
  };
}
