// The section `generators`, whose definitions are level generators written as scripts.

import type { SectionKey } from "../../../engine/runtime/content.ts";
import { defaultsOf, type FieldMap } from "../../../engine/runtime/field.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import type { FieldValues } from "../../../engine/runtime/value.ts";
import type { ActionType } from "../../../engine/script/actions/action.ts";
import { type Program, runProgram } from "../../../engine/script/actions/program.ts";
import { unknownField, valueMapShape } from "../../../engine/script/actions/with.ts";
import { ContentError, requireUsable } from "../../../engine/script/content-error.ts";
import type { Feature, Section } from "../../../engine/script/feature.ts";
import { createFrame } from "../../../engine/script/frame.ts";
import { readAll, type Scope, scriptScope } from "../../../engine/script/scope.ts";
import { fields } from "../../../engine/script/shapes/declarations.ts";
import { optional, type RecordOf, record, required } from "../../../engine/script/shapes/record.ts";
import { number, text } from "../../../engine/script/shapes/scalars.ts";
import { actions } from "../../../engine/script/shapes/scripts.ts";
import { anything, deferred, refine, type Shape } from "../../../engine/script/shapes/shape.ts";
import { fixedValue, shapeOf } from "../../../engine/script/shapes/values.ts";
import { entriesOf, formatFileLine } from "../../../engine/script/yaml-node.ts";
import { MAX_LEVEL_SIZE } from "../canvas/canvas.ts";
import { CanvasWorld } from "../canvas/canvas-world.ts";
import { canvasKeys, finishCanvas } from "../canvas/finish.ts";
import { retryGeneration } from "../generation/generation-failed.ts";
import type { LevelLayout } from "../generation/level-layout.ts";
import type { GeneratorContext, LevelGenerator } from "../generator.ts";
import { type SpotKinds, spotKindsOf } from "../spots.ts";
import type { GeneratorOwn } from "./canvas-action.ts";

export const generators: SectionKey<LevelGenerator> = { name: "generators" };

const side = number({ min: 3, max: MAX_LEVEL_SIZE, whole: true });
const ABOUT_SETTINGS = "Values for the generator's own `settings`.";

/** The keys of a level that uses a generator in YAML. Each generator reads `settings` by its own declarations. */
export const scriptedKeys = {
  ...canvasKeys,
  width: required(side, "Cells from west to east."),
  height: required(side, "Cells from north to south."),
  settings: optional(valueMapShape as Shape<unknown>, ABOUT_SETTINGS),
};

function settingsShape(owner: string, declared: FieldMap): Shape<FieldValues> {
  return {
    schema: valueMapShape.schema,
    child(key) {
      const field = requireUsable(declared.get(key));
      return { key, shape: field && { ...shapeOf(field), fallback: field.default } };
    },
    from(node, scope) {
      const given = readAll(scope, entriesOf(node), ([name, child]) => {
        const field = requireUsable(declared.get(name));
        if (!field) throw unknownField(owner, name, child, declared);
        return [name, fixedValue(field, child, scope)];
      });
      return { ...defaultsOf(declared), ...Object.fromEntries(given) };
    },
  };
}

/** The actions of the language that need no running game. A generator may also use those that draw on its canvas. */
const LANGUAGE_ACTIONS = [
  "let",
  "var",
  "set",
  "append",
  "remove",
  "remove_at",
  "if",
  "cases",
  "each",
  "find",
  "repeat",
  "while",
  "break",
  "continue",
  "return",
  "call",
  "log",
  "set_tile",
];

function refused({ name, about }: ActionType): ActionType {
  const hint = name === "spawn" ? " Use `place_agent`." : name === "build_room" ? " Use `stamp_room`." : "";
  const shape = refine(anything, ({ keyAt }) => {
    throw new ContentError(
      keyAt,
      `\`${name}\` needs a running game, and a generator runs before its level exists.${hint}`,
    );
  });
  return { name, about, shape };
}

function generatorScope(outer: Scope, settings: FieldMap): Scope {
  const own: GeneratorOwn = { name: outer.id, settings, state: new Map(), isGenerator: true };
  const usable = (action: ActionType) => "drawsOnCanvas" in action || LANGUAGE_ACTIONS.includes(action.name);
  const allowed = new Map(
    [...outer.linker.actions].map(([name, action]) => [name, usable(action) ? action : refused(action)]),
  );
  return { ...scriptScope(outer), own, linker: Object.create(outer.linker, { actions: { value: allowed } }) };
}

function generate(
  { program, tries, where }: { program: Program; tries: number; where: string },
  level: RecordOf<typeof scriptedKeys>,
  context: GeneratorContext,
): LevelLayout {
  const world = new CanvasWorld(context);
  const own = { settings: level.settings as FieldValues, state: {} };
  const attempt = () => {
    const canvas = world.startCanvas(level, level);
    runProgram(program, createFrame(world.root, new Array(program.slots).fill(null), own));
    return finishCanvas(canvas, level, context);
  };
  try {
    return world.withBudget(() => retryGeneration(tries, attempt));
  } catch (error) {
    if (error instanceof ScriptError) error.where ??= where;
    throw error;
  }
}

const shape = refine(
  record({
    about: optional(text, "What it makes.", ""),
    settings: optional(
      fields,
      "What a level may choose, declared like a component's settings. The script reads them from `this`.",
      new Map(),
    ),
    tries: optional(number({ min: 1, max: 100, whole: true }), "How many attempts it gets at one level.", 20),
    do: required(deferred(actions), "The script that draws the level."),
  }),
  (read, node, scope): LevelGenerator => {
    const script = {
      program: read.do(generatorScope(scope, read.settings)),
      tries: read.tries,
      where: formatFileLine(node.keyAt),
    };
    const settings = optional(
      settingsShape(scope.id, read.settings),
      ABOUT_SETTINGS,
      defaultsOf(read.settings) as FieldValues,
    );
    return {
      name: scope.id,
      about: read.about,
      keys: { ...scriptedKeys, settings },
      generate: (level, context) => generate(script, level as RecordOf<typeof scriptedKeys>, context),
    };
  },
);

/** The action `mark_spot` looks the kinds of spot up in this section. */
export type GeneratorsSection = Section<LevelGenerator> & { readonly spotKinds: SpotKinds };

export function generatorsSection(features: readonly Feature[]): GeneratorsSection {
  const about = "Scripts that make levels. A level chooses one with its key `generator`.";
  return { ...generators, about, shape, spotKinds: spotKindsOf(features) };
}
