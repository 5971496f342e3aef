import { copyTieredPoint, type TieredPoint } from "../../engine/core/point.ts";
import { Random } from "../../engine/core/random.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Topic } from "../../engine/runtime/game.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { type ActionType, argumentsOf } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import type { Formula } from "../../engine/script/frame.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { number } from "../../engine/script/shapes/scalars.ts";
import { colorFormula } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { evaluateVisuals, hasVisuals, placeFormula, placeOf, type Visuals, visualMembers } from "../visuals/visuals.ts";

export interface Effect {
  /** Absent for an effect that has no position, such as an alarm. */
  readonly at: TieredPoint | undefined;
  readonly source: Agent;
  /** If set, only this agent's player gets the effect. */
  readonly to: Agent | null | undefined;
  readonly sound: string | null;
  /** In semitones. */
  readonly pitch?: number | undefined;
  readonly burst: { readonly color: number; readonly count: number } | undefined;
  readonly flash: number | undefined;
  readonly shake: number;
  readonly text: Phrase | undefined;
  readonly color: number;
  readonly visuals?: Visuals | undefined;
}

export const effects: Topic<Effect> = { name: "effects" };

const WHITE: Formula<number> = () => 0xffffff;
const DEFAULT_CUBE_COUNT = 12;
const count = number({ min: 0, max: 200, whole: true });
const fullBurst = record({
  color: optional(colorFormula, "Their colour.", WHITE),
  count: optional(count, "How many.", DEFAULT_CUBE_COUNT),
});

/** Extends a shape so that `true` means the default value `plain`, and `false` means none. */
function orBoolean<T>(shape: Shape<T>, plain: T): Shape<T | undefined> {
  return {
    schema: { if: { type: "boolean" }, else: shape.schema },
    from(node, scope) {
      if (node.kind !== "scalar" || typeof node.value !== "boolean") return shape.from(node, scope);
      return node.value ? plain : undefined;
    },
  };
}

const burst: Shape<{ readonly color: Formula<number>; readonly count: number }> = {
  schema: { type: ["string", "integer", "object"], title: "a colour, a count or `{ color, count }`" },
  from(node, scope) {
    if (node.kind !== "scalar") return validateAndRead(fullBurst, node, scope);
    if (typeof node.value === "number") return { color: WHITE, count: validateAndRead(count, node, scope) };
    return { color: validateAndRead(colorFormula, node, scope), count: DEFAULT_CUBE_COUNT };
  },
};

const { members, evaluate } = argumentsOf({
  to: argumentField.maybe(field.agent("Only for the player of this agent.")),
  sound: field.ref("sounds", "What is heard."),
  pitch: argumentField.maybe(field.number("Semitones by which the sound is raised, or under 0 lowered, as far as 48.")),
  text: argumentField.maybe(
    field.phrase(
      "Words that float up from the place, or that head the screen if there is none, or if they are long and only for one player.",
    ),
  ),
});

const shape = record({
  at: optional(placeFormula, "Where. Left out, it is at `self`, or everywhere if that has no place."),
  ...members,
  burst: optional(
    orBoolean(burst, { color: WHITE, count: DEFAULT_CUBE_COUNT }),
    "Small cubes that fly out: a colour, a count or `{ color, count }`.",
  ),
  flash: optional(orBoolean(colorFormula, WHITE), "The colour of a brief light."),
  shake: optional(orBoolean(number({ min: 0 }), 0.3), "How hard the camera shakes, from 0 to about 1."),
  color: optional(colorFormula, "The colour of the text. With no text, it replaces the colour of the visuals."),
  ...visualMembers,
});

export const effect: ActionType = {
  name: "effect",
  about: "Is shown and heard by players, and never changes the simulation.",
  shape: refine(shape, (read, { keyAt }, scope) => (code: ProgramBuilder) => {
    const showsVisuals = hasVisuals(read);
    code.add(keyAt, (frame) => {
      const { self: source, world } = frame;
      if (world.game.inHasteTick) return;
      const inner = scope.usage.usesRandom
        ? { ...frame, randomOverride: Random.stream(world.tick, `effect ${source.id}`) }
        : frame;
      const origin = showsVisuals ? (read.at ? read.at.place(inner) : placeOf(source)) : null;
      const at = origin?.at ?? (read.at ? read.at.point(inner) : livePositionOf(source));
      const worked = evaluate(read, inner);
      const color = read.color?.(inner);
      const fixed = {
        at: at && copyTieredPoint(at),
        source,
        burst: read.burst && { color: read.burst.color(inner), count: read.burst.count },
        flash: read.flash?.(inner),
        shake: read.shake ?? 0,
        color: color ?? 0xffffff,
        visuals: showsVisuals
          ? evaluateVisuals(read, inner, origin ?? undefined, worked.text ? undefined : color)
          : undefined,
      };
      world.game.publish(effects, Object.assign(worked, fixed));
    });
  }),
};
