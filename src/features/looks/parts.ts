// The `parts` of a look: boxes, models and joints, which may follow each other.
import { Types } from "../../engine/runtime/value.ts";
import {
  AlreadyReported,
  ContentError,
  closestName,
  didYouMean,
  MissingNameError,
  quoteAll,
} from "../../engine/script/content-error.ts";
import type { Formula } from "../../engine/script/frame.ts";
import { readAll, readEach, type Scope } from "../../engine/script/scope.ts";
import { listOf, mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, color, duration, number, oneOf, text } from "../../engine/script/shapes/scalars.ts";
import { amount, colorFormula, condition, viewOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape, sharedWhenInherited, validateAndRead } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { fittedSize, type ModelDefinition, modelReference } from "../models/index.ts";
import { boxTexture } from "./texture.ts";

/** Metres forward, to the right and up. */
export type LookVector = readonly [number, number, number];

/** The offsets of a part's values in a flat array. `at`, `size` and `color` take three places each. */
export const PartValue = { at: 0, size: 3, tilt: 6, turn: 7, roll: 8, color: 9, fade: 12, frame: 13 } as const;
export const VALUES_PER_PART = 14;

/** An expression that gives one of a part's values. */
export interface PartFormula {
  /** An offset from `PartValue`. */
  readonly offset: number;
  readonly formula: Formula<number>;
}

/** A `parent` that starts with this names a part of the agent that wears the item. */
export const WEARER_PREFIX = "wearer.";

const DEFAULT_COLOR = 0xcccccc;
const WHITE = 0xffffff;

/** Lets a shape's expressions read `viewer`, which is the character of the player who is looking. */
export function forViewer<T>(shape: Shape<T>): Shape<T> {
  return withInputs({ viewer: Types.agent }, viewOnly(shape));
}

type Variable = number | Formula<number>;

export function numberOrFormula(range: { min?: number; max?: number } = {}): Shape<Variable> {
  return {
    schema: { ...number(range).schema, type: ["number", "string"], title: "a number or an expression" },
    from: (node, scope) =>
      node.kind === "scalar" && typeof node.value === "number" ? node.value : amount.from(node, scope),
  };
}

/** A word such as `red` is taken as a mistaken colour, and text with any of these signs as an expression. */
const EXPRESSION_SIGNS = /^[^#].*[?(.[]/s;

const colorOrFormula: Shape<Variable> = {
  schema: colorFormula.schema,
  from(node, scope) {
    const written = textIn(node) ?? "";
    if (written.includes("${")) return colorFormula.from(node, scope);
    if (node.kind !== "scalar" || !EXPRESSION_SIGNS.test(written)) return validateAndRead(color, node, scope);
    return colorFormula.from({ ...node, bare: undefined, value: `\${${written}}` }, scope);
  },
};

export function triple<T>(item: Shape<T>): Shape<readonly [T, T, T]> {
  return refine(listOf(item, { least: 3, most: 3 }), (items) => items as readonly [T, T, T]);
}

const FACES = ["middle", "top", "bottom", "front", "back", "left", "right"] as const;
export type Face = (typeof FACES)[number];

const [face, point] = [oneOf(FACES), triple(number())];
const pivot: Shape<Face | LookVector> = {
  schema: { if: { type: "array" }, then: point.schema, else: face.schema },
  from: (node, scope) => (node.kind === "list" ? point.from(node, scope) : face.from(node, scope)),
};

const writtenPart = record({
  size: optional(
    triple(numberOrFormula({ min: 0 })),
    "Metres: [forward, right, up]. Left out, it is its model's own, or else the part is a joint, which is not drawn.",
  ),
  at: optional(triple(numberOrFormula()), "Where the middle of its underside is: [forward, right, up].", [0, 0, 0]),
  parent: optional(text, "The part that it moves with. For a part of whoever wears this, write `wearer.NAME`."),
  pivot: optional(pivot, "The point that it rotates about: one of its faces, or [forward, right, up] as for `at`."),
  tilt: optional(numberOrFormula({ min: -180, max: 180 }), "Degrees that its front is tipped down.", 0),
  roll: optional(numberOrFormula({ min: -180, max: 180 }), "Degrees that its right side is tipped down.", 0),
  turn: optional(
    numberOrFormula({ min: -360, max: 360 }),
    "Degrees that it is then swung clockwise, about its `pivot`, or about the agent if it has none.",
    0,
  ),
  color: optional(colorOrFormula, "Its colour. Left out, it is light grey, or white under a `texture`."),
  model: optional(modelReference, "A model that is drawn in place of the box, and is scaled to fill it."),
  texture: optional(boxTexture, "An image on its faces."),
  frame: optional(numberOrFormula({ min: 0 }), "Which of its model's frames shows, counting from 0.", 0),
  frame_rate: optional(number({ min: -60, max: 60 }), "Its model's frames play in a loop, this many a second.", 0),
  ease: optional(duration, "How long it takes to follow a change in its expressions. Left out, it is 100ms."),
  holds: optional(oneOf(["hand", "off_hand"]), "The item in this slot is drawn at this part, and moves with it."),
  glow: optional(boolean, "It shines by itself.", false),
  seat_color: optional(boolean, "On a player's agent, it takes that player's colour.", false),
  spin: optional(number({ min: -3600, max: 3600 }), "Degrees a second that it turns about its middle, clockwise.", 0),
  bob: optional(number({ min: 0, max: 4 }), "Metres that it floats up, and down again.", 0),
  pulse: optional(number({ min: 0, max: 3 }), "Times a second that it dims and brightens.", 0),
  fade: optional(
    numberOrFormula({ min: 0, max: 1 }),
    "How far it can be seen through: 0 is solid, and 1 is invisible.",
    0,
  ),
  when: optional(condition, "It shows only while this holds. `viewer` is the character of the player who is looking."),
});

/** The keys that mean nothing on a part that is not drawn. */
const DRAWING_KEYS = ["color", "texture", "frame", "frame_rate", "glow", "seat_color", "pulse", "fade"];

type VariableVector = readonly [Variable, Variable, Variable];

function modelSize(model: ModelDefinition, box: VariableVector | undefined): VariableVector {
  if (!box || box.every((value) => typeof value === "number")) return fittedSize(model, box as LookVector | undefined);
  if (!model.keepsProportions) return box;
  const along =
    (axis: 0 | 1 | 2): Formula<number> =>
    (frame) => {
      const [forward = 0, right = 0, up = 0] = box.map((value) => (typeof value === "number" ? value : value(frame)));
      return fittedSize(model, [forward, right, up])[axis];
    };
  return [along(0), along(1), along(2)];
}

/** The schema has already reported a key that looks like a misspelt `size`. */
function missingSize(node: YamlNode, similarPart: string | undefined): Error {
  const keys = Object.keys(writtenPart.schema.properties ?? {});
  const isMisspelt = [...entriesOf(node).keys()].some((key) => closestName(key, keys) === "size");
  if (isMisspelt) return new AlreadyReported();
  const hint = similarPart === undefined ? "" : ` It is a new part. Did you mean to change \`${similarPart}\`?`;
  return new MissingNameError(node.keyAt, "size", `This needs \`size\`.${hint}`);
}

/**
 * Reports each part that has no size and is not a joint. A patch that misspells a part's name makes such a part, so the
 * error suggests the nearest name.
 */
function checkSizes(node: YamlNode, scope: Scope): void {
  const parts = [...entriesOf(node)];
  const hasAny = (child: YamlNode, keys: readonly string[]) => keys.some((key) => entriesOf(child).has(key));
  const sized = new Set(parts.flatMap(([name, child]) => (hasAny(child, ["size", "model"]) ? name : [])));
  const parents = new Set(parts.map(([, child]) => textIn(entriesOf(child).get("parent"))));
  readAll(scope, parts, ([name, child]) => {
    if (sized.has(name) || child.kind === "broken") return;
    const isJoint = parents.has(name) || hasAny(child, ["at", "pivot", "parent", "holds"]);
    if (!isJoint || hasAny(child, DRAWING_KEYS)) throw missingSize(child, closestName(name, sized));
  });
}

/**
 * Whether a model's palette says where the player's colour goes. The `seat_color` of a part, which a skin often inherits,
 * would otherwise multiply the model's other colours too.
 */
function placesSeatColor(model: ModelDefinition | undefined): boolean {
  return model !== undefined && !model.hasTinted && model.palette.some(({ seatColor }) => seatColor);
}

const part = refine(writtenPart, (read, node) => {
  const entries = entriesOf(node);
  const size = read.model ? modelSize(read.model, read.size) : read.size;
  for (const key of ["frame", "frame_rate"]) {
    const stray = !read.model && entries.get(key);
    if (stray) throw new ContentError(stray.keyAt, `\`${key}\` only goes with \`model\`.`);
  }
  const formulas: PartFormula[] = [];
  const constant = (value: Variable, offset: number, otherwise = 0): number => {
    if (typeof value === "number") return value;
    formulas.push({ offset, formula: value });
    return otherwise;
  };
  const vector = ([forward, right, up]: VariableVector, offset: number): LookVector => [
    constant(forward, offset),
    constant(right, offset + 1),
    constant(up, offset + 2),
  ];
  const plainColor = read.texture || read.model ? WHITE : DEFAULT_COLOR;
  return {
    ...read,
    isJoint: !size,
    seat_color: read.seat_color && !placesSeatColor(read.model),
    /** Whether a colour is written. A model with none keeps the colours of its palette. */
    hasColor: read.color !== undefined,
    size: vector(size ?? [0, 0, 0], PartValue.size),
    at: vector(read.at, PartValue.at),
    tilt: constant(read.tilt, PartValue.tilt),
    turn: constant(read.turn, PartValue.turn),
    roll: constant(read.roll, PartValue.roll),
    color: constant(read.color ?? plainColor, PartValue.color, plainColor),
    fade: constant(read.fade, PartValue.fade),
    frame: constant(read.frame, PartValue.frame),
    formulas: formulas as readonly PartFormula[],
  };
});

/** A part of a look. A value that is an expression is in `formulas`, and its own key holds 0 or the default colour. */
export type LookPart = ReturnType<typeof part.from>;
export type LookParts = ReadonlyMap<string, LookPart>;

function checkParent(name: string, parts: LookParts, node: YamlNode, acyclic: Set<string>): void {
  const parent = parts.get(name)?.parent;
  if (parent === undefined || parent.startsWith(WEARER_PREFIX)) return;
  const { at } = entriesOf(node).get("parent") ?? node;
  if (!parts.has(parent)) {
    const others = [...parts.keys()].filter((other) => other !== name);
    throw new MissingNameError(
      at,
      parent,
      `This look has no part \`${parent}\`.${didYouMean(parent, others)} For a part of whoever wears it, write \`${WEARER_PREFIX}${parent}\`.`,
    );
  }
  const chain = new Set<string>();
  let next: string | undefined = name;
  for (; next !== undefined && !chain.has(next) && !acyclic.has(next); next = parts.get(next)?.parent) chain.add(next);
  // A cycle is reported once, at its first member.
  if (next === name || next === undefined || !chain.has(next)) for (const member of chain) acyclic.add(member);
  if (next === name && chain.size > 0)
    throw new ContentError(at, `A part cannot be its own ancestor: ${quoteAll([...chain, name], " follows ")}.`);
}

function checkHierarchy(parts: LookParts, node: YamlNode, scope: Scope): LookParts {
  const acyclic = new Set<string>();
  readAll(scope, entriesOf(node), ([name, child]) => checkParent(name, parts, child, acyclic));
  return parts;
}

const partMap = refine(forViewer(mapOf(sharedWhenInherited(part))), checkHierarchy);

export const lookParts: Shape<LookParts> = {
  ...partMap,
  from: (node, scope) =>
    readEach(scope, { sizes: () => checkSizes(node, scope), parts: () => partMap.from(node, scope) }).parts,
};
