// What the actions of generators have in common.

import { cellUnder, onTier, type TieredPoint } from "../../../engine/core/point.ts";
import { field } from "../../../engine/runtime/field.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import { Types, type Value, type ValueType } from "../../../engine/runtime/value.ts";
import {
  type ActionType,
  addResultBranch,
  argument,
  block,
  resultMembers,
} from "../../../engine/script/actions/action.ts";
import { argumentField } from "../../../engine/script/actions/arguments.ts";
import type { ProgramBuilder } from "../../../engine/script/actions/program.ts";
import { ContentError } from "../../../engine/script/content-error.ts";
import type { Formula, ScriptFrame } from "../../../engine/script/frame.ts";
import type { Scope } from "../../../engine/script/scope.ts";
import {
  listOf,
  oneOrList,
  optional,
  type RecordMember,
  record,
  shorthand,
} from "../../../engine/script/shapes/record.ts";
import { amount, formula } from "../../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../../engine/script/yaml-node.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { canvasOf } from "../canvas/canvas-world.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";

/** The `own` of a generator's scope, which is what its `this` reads. */
export type GeneratorOwn = NonNullable<Scope["own"]> & { readonly isGenerator: true };

type Formulas = Readonly<Record<string, RecordMember<Formula<unknown> | undefined>>>;
type ValuesIn<M extends Formulas> = {
  readonly [Key in keyof M]: M[Key] extends RecordMember<infer F>
    ? F extends Formula<infer T>
      ? T
      : undefined
    : never;
};

const [coordinates, place] = [listOf(amount, { least: 2, most: 3 }), formula<TieredPoint>(Types.point)];

/** A cell: an expression that gives a point, or `[x, y]` or `[x, y, tier]`, whose items are expressions. */
export const cellFormula: Shape<Formula<TieredPoint>> = {
  schema: { if: { type: "array" }, then: coordinates.schema, else: place.schema },
  from(node, scope) {
    const [x, y, tier] = node.kind === "list" ? coordinates.from(node, scope) : [];
    const get: Formula<TieredPoint> =
      x && y ? (frame) => ({ x: x(frame), y: y(frame), tier: tier?.(frame) ?? 0 }) : place.from(node, scope);
    return (frame) => {
      const point = get(frame);
      return onTier(cellUnder(point), point.tier);
    };
  },
};

export const tileList: Shape<Formula<(string | null)[]>> = refine(
  oneOrList(formula<string | null>({ kind: "ref", section: "tiles" })),
  (tiles) => (frame) => tiles.map((get) => get(frame)),
);

export function numberArgument(about: string, otherwise: number): RecordMember<Formula<number>> {
  return argument(field.number(`${about} Left out, it is ${otherwise}.`, { default: otherwise }));
}

export function tileArgument(about: string): RecordMember<Formula<string>> {
  return argument(argumentField.name("tiles", about));
}

/** A procedure's scope is the only other one in which these actions may stand, because a generator may call it. */
function checkScope(name: string, { keyAt }: YamlNode, { own, timed, testing }: Scope): void {
  if (own ? "isGenerator" in own : timed && !testing) return;
  throw new ContentError(keyAt, `\`${name}\` may only be in a generator, or in a procedure that a generator calls.`);
}

interface CanvasActionDeclaration<M extends Formulas> {
  about: string;
  takes: M;
  short?: keyof M & string;
  /** The type of the action's `result`. If `run` returns undefined, `else` runs, or else the attempt fails for `failure`. */
  gives?: ValueType;
  failure?: string;
  /** Checks which keys were given together. It returns the message for an error. */
  check?(given: { has(key: keyof M): boolean; word(key: keyof M): string | undefined }): string | false | undefined;
  run(args: ValuesIn<M>, canvas: Canvas): unknown;
}

/** Declares an action that draws on the canvas of the level that is being made. */
export function defineCanvasAction<M extends Formulas>(
  name: string,
  declaration: CanvasActionDeclaration<M>,
): ActionType {
  const { about, takes, short, gives, failure, check, run } = declaration;
  const otherwise = failure && {
    else: optional(block, `What to do if ${failure}. Left out, the attempt is rejected.`),
  };
  const all = record({ ...(takes as Formulas), ...(gives && resultMembers), ...otherwise });
  const names = Object.keys(takes);
  const shape = refine(short ? shorthand(short, all) : all, (read, node, scope) => {
    checkScope(name, node, scope);
    const given = entriesOf(node);
    const problem = check?.({
      has: (key) => given.has(key as string) || (key === short && node.kind !== "map"),
      word: (key) => textIn(given.get(key as string)),
    });
    if (problem) throw new ContentError(node.keyAt, problem);
    const act = (frame: ScriptFrame) => {
      const canvas = canvasOf(frame.world);
      if (!canvas) throw new ScriptError(`\`${name}\` works only while a generator is making a level`);
      const args: Record<string, unknown> = {};
      for (const key of names) args[key] = (read as Record<string, Formula | undefined>)[key]?.(frame);
      const result = run(args as ValuesIn<M>, canvas) as Value | undefined;
      if (failure && result === undefined && !given.has("else")) throw new GenerationFailed(failure);
      return result;
    };
    const at = node.keyAt;
    if (gives) return (code: ProgramBuilder) => addResultBranch(code, { scope, at, type: gives }, act, read);
    return (code: ProgramBuilder) => code.add(at, act);
  });
  const action = { name, about: `In a generator, ${about}`, shape, drawsOnCanvas: true };
  return action;
}
