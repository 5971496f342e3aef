// Reading and writing fields: `this.x`, `event.x`, `AGENT.COMPONENT.x`, `RECORD.x`, `LIST[0]`, `MAP[key]` and
// `TABLE[agent]`.

import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import type { Component, ComponentType } from "../../runtime/component.ts";
import { agents } from "../../runtime/content.ts";
import type { Dispatch } from "../../runtime/event.ts";
import { clampToField, type Field, type FieldMap, isBounded } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { EMPTY_TABLE, type FieldValues, Types, type Value, type ValueType, zeroValue } from "../../runtime/value.ts";
import { ContentError, didYouMean, MissingNameError, requireUsable } from "../content-error.ts";
import type { Formula, ScriptFrame, ThisObject } from "../frame.ts";
import { checkRoomForRow } from "../size-limits.ts";
import { formatFileLine } from "../yaml-node.ts";
import { convert, isUndecidedInTrial } from "./conversions.ts";
import { type PathStep, type Place, type Setter, stepSetter } from "./places.ts";
import {
  describeType,
  EMPTY_LIST_ITEM_TYPE,
  type ExpressionSite,
  isNumeric,
  isTextual,
  requireAgent,
  type TypedExpression,
} from "./typed-expression.ts";

/** An expression that may be assignable. `write` is its setter, or a message that says why it has none. */
export interface AccessExpression extends TypedExpression {
  readonly write?: Setter | string | undefined;
  /** For a writable part of a container, the way to it. */
  readonly place?: Place | undefined;
  /** Whether this is a field of a component that is written in TypeScript. */
  readonly isReadByTypeScript?: boolean | undefined;
  /** Whether the expression only reads a field or a variable, or a part of one. */
  readonly isStored?: boolean | undefined;
}

/** The place that a writable expression names. */
export function placeOf({ place, type, get, write, isReadByTypeScript }: AccessExpression): Place {
  return place ?? { root: { type, get, write: write as Setter, isReadByTypeScript }, path: [] };
}

/** Builds the access to what is one step inside a container. It is writable if the container is. */
function innerAccess(object: AccessExpression, step: PathStep, source: string, read: Formula): AccessExpression {
  const access = { type: step.type, source, isStored: object.isStored, get: nullIfAbsent(step.type, read) };
  if (typeof object.write !== "function") return { ...access, write: object.write };
  const outer = placeOf(object);
  return { ...access, write: stepSetter(outer, step), place: { root: outer.root, path: [...outer.path, step] } };
}

const KEY_HINTS: Partial<Record<ValueType["kind"], (source: string) => string>> = {
  ref: (source) =>
    `Write \`short_name(${source})\` for its name alone, or \`full_name(${source})\` for its name with its pack.`,
  agent: () => "To keep a value for each agent, use the type `{ per_agent: TYPE }`.",
};

/** Converts an expression to a map's key. A number stands for its digits. */
export function mapKey(key: TypedExpression, site: ExpressionSite): Formula<string> {
  const { type, source, get } = key;
  if (isNumeric(type)) return (frame) => String(get(frame));
  if (isTextual(type) || isUndecidedInTrial(type, site)) return convert(key, Types.text, site);
  const hint = KEY_HINTS[type.kind]?.(source) ?? `Write \`to_text(${source})\`.`;
  throw new ContentError(site.at, `\`${source}\` is ${describeType(type)}, but a map's key is text. ${hint}`);
}

/** An expression for text that is known at load time. */
export function textConstant(text: string): TypedExpression {
  return { type: Types.text, source: `'${text}'`, quoted: text, get: () => text };
}

/** Wraps a formula of the type agent, so that a reference to an absent agent reads as none. */
export function nullIfAbsent(type: ValueType, get: Formula): Formula {
  return type.kind === "agent" ? (frame) => presentOrNull(get(frame) as Agent | null) : get;
}

function visibleNames(...maps: FieldMap[]): string[] {
  return maps.flatMap((fields) => [...fields].filter(([, { type }]) => type.kind !== "internal").map(([name]) => name));
}

type FieldOwner = { readonly name: string } & Pick<ComponentType, "settings" | "state" | "changed">;

/**
 * The formula for `this`. Its fields are accessed so often that accessors recognize this formula and skip calling it.
 */
export const THIS: Formula<ThisObject> = (frame) => frame.own as ThisObject;

function stateSetter({ changed }: FieldOwner, name: string, field: Field, owner: Formula<ThisObject>): Setter {
  if (changed || isBounded(field)) {
    return (frame, value) => {
      const own = owner(frame) as Component;
      own.state[name] = clampToField(field, value);
      if (changed && own.holds.length > 0) changed(own);
    };
  }
  if (owner === THIS) {
    return (frame, value) => {
      (frame.own as ThisObject).state[name] = value;
    };
  }
  return (frame, value) => {
    owner(frame).state[name] = value;
  };
}

/** Compiles access to a setting or a state field of the object that `owner` returns. */
export function ownField(
  declared: FieldOwner,
  name: string,
  owner: Formula<ThisObject>,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const setting = declared.settings.get(name);
  const field = requireUsable(setting ?? declared.state.get(name));
  if (!field || field.type.kind === "internal") {
    const known = visibleNames(declared.settings, declared.state);
    throw new MissingNameError(
      site.at,
      name,
      `\`${declared.name}\` has no field \`${name}\`.${didYouMean(name, known)}`,
    );
  }
  const { type } = field;
  if (setting) {
    const write = `\`${name}\` is a setting, and only state can be written. Declare it under \`state\`, or \`attach\` the component \`with\` a new value.`;
    const get: Formula<unknown> =
      owner === THIS ? (frame) => (frame.own as ThisObject).settings[name] : (frame) => owner(frame).settings[name];
    return { type, source, write, isStored: true, get: nullIfAbsent(type, get as Formula) };
  }
  const get: Formula<unknown> =
    owner === THIS ? (frame) => (frame.own as ThisObject).state[name] : (frame) => owner(frame).state[name];
  return {
    type,
    source,
    namesFrom: field.namesFrom,
    isStored: true,
    get: nullIfAbsent(type, get as Formula),
    write: field.readOnly
      ? `\`${name}\` is kept by \`${declared.name}\`, and can only be read.`
      : stateSetter(declared, name, field, owner),
  };
}

export function componentField(
  agent: TypedExpression,
  type: ComponentType,
  name: string,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const who = requireAgent(agent, site.at);
  const lacking = (frame: ScriptFrame): never => {
    throw new ScriptError(`\`${agent.source}\` (${who(frame)}) has no component ${type.id}`, formatFileLine(site.at));
  };
  const owner: Formula<ThisObject> =
    agent.source === "self"
      ? (frame) => (frame.self.present && frame.self.get(type)) || lacking(frame)
      : (frame) => who(frame).get(type) ?? lacking(frame);
  return { ...ownField({ ...type, name: type.id }, name, owner, source, site), isReadByTypeScript: !type.scripted };
}

/** Compiles access to a setting as an agent's definition gives it, without needing an agent. */
export function definitionField(
  definition: TypedExpression,
  type: ComponentType,
  name: string,
  source: string,
  site: ExpressionSite,
): TypedExpression {
  if (type.state.has(name))
    throw new ContentError(site.at, `\`${name}\` is state, which only an agent has. A definition has settings.`);
  const owner: Formula<ThisObject> = (frame) => {
    const { id, components } = frame.world.game.content.get(agents, definition.get(frame) as string | null);
    const part = components.get(type);
    if (!part)
      throw new ScriptError(`\`${definition.source}\` (${id}) has no component ${type.id}`, formatFileLine(site.at));
    return part;
  };
  return ownField({ ...type, name: type.id }, name, owner, source, site);
}

function eventField(name: string, field: Field, source: string): AccessExpression {
  const bounded = isBounded(field);
  return {
    type: field.type,
    source,
    isStored: true,
    get: nullIfAbsent(field.type, (frame) => (frame.dispatch as Dispatch).fields[name] as Value),
    write(frame, value) {
      (frame.dispatch as Dispatch).fields[name] = bounded ? clampToField(field, value) : value;
    },
  };
}

/** Compiles access to a named property of a record, a map, a point or a definition. */
export function compileProperty(
  object: AccessExpression,
  name: string,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const { type, get } = object;
  const isVariable = type.kind === "record" && site.scope.locals.get(object.source)?.declaration;
  const hint = isVariable ? " For a map, declare the variable as `{ type: { map: TYPE }, start: ... }`." : "";
  const unknown = (names: Iterable<string>) =>
    new MissingNameError(
      site.at,
      name,
      `\`${object.source}\` is ${describeType(type)}, and has no field \`${name}\`.${didYouMean(name, names)}${hint}`,
    );
  if (type.kind === "map") return compileIndex(object, textConstant(name), source, site);
  if (type.kind === "record") {
    const field = requireUsable(type.fields.get(name));
    if (!field) throw unknown(type.fields.keys());
    if (object.source === "event") return eventField(name, field, source);
    const read: Formula = (frame) => {
      const record = get(frame);
      if (record === null) throw new ScriptError(`\`${object.source}\` is none`, formatFileLine(site.at));
      return (record as FieldValues)[name] as Value;
    };
    if (type.name !== "") return { type: field.type, source, get: nullIfAbsent(field.type, read) };
    const step = { container: type, source: object.source, key: () => name, type: field.type, missing: null };
    const access = innerAccess(object, step, source, read);
    const { write } = access;
    if (typeof write !== "function" || !isBounded(field)) return access;
    return { ...access, write: (frame, value) => write(frame, clampToField(field, value)) };
  }
  if (type.kind === "point") {
    if (name !== "x" && name !== "y" && name !== "tier") throw unknown(["x", "y", "tier"]);
    const write = `A point is written whole, as in \`set: { ${object.source}: "point(x, y)" }\`.`;
    return { type: Types.number, source, write, get: (frame) => (get(frame) as FieldValues)[name] as number };
  }
  const section = type.kind === "ref" ? site.scope.linker.sectionOf(type.section) : undefined;
  const readable = new Map(Object.entries(section?.readable ?? {}));
  const found = readable.get(name);
  if (!section || !found) throw unknown(readable.keys());
  const read: Formula = (frame) => {
    const id = get(frame) as string | null;
    if (id === null) throw new ScriptError(`\`${object.source}\` is none`, formatFileLine(site.at));
    return (frame.world.game.content.get(section, id) as FieldValues)[name] as Value;
  };
  return { type: found, source, get: read };
}

export function compileIndex(
  object: AccessExpression,
  index: TypedExpression,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const { type, get, write } = object;
  if (type.kind !== "list" && type.kind !== "map" && type.kind !== "per_agent") {
    const hint = type.kind === "record" ? " A record's fields have fixed names. For keys that vary, use a map." : "";
    throw new ContentError(site.at, `\`${object.source}\` is ${describeType(type)}, and has no items.${hint}`);
  }
  if (type.kind === "map" && type.of === EMPTY_LIST_ITEM_TYPE && !isUndecidedInTrial(type.of, site)) {
    const fix = "Declare it with `var` and a type, such as `{ type: { map: number } }`.";
    throw new ContentError(site.at, `The type of the items of \`${object.source}\` cannot be told from \`{}\`. ${fix}`);
  }
  const missing = zeroValue(type.of);
  const step = { container: type, source: object.source, type: type.of, missing };
  if (type.kind === "list") {
    const key = convert(index, Types.number, site);
    return innerAccess(object, { ...step, key }, source, (frame) => (get(frame) as Value[])[key(frame)] ?? missing);
  }
  const key: Formula = type.kind === "map" ? mapKey(index, site) : convert(index, Types.agent, site);
  const read: Formula = (frame) => (get(frame) as Map<Value, Value>).get(key(frame)) ?? missing;
  if (type.kind === "map") return innerAccess(object, { ...step, key }, source, read);
  const writtenKey = requireAgent(index, site.at);
  if (typeof write !== "function" || object.place)
    return innerAccess(object, { ...step, key: writtenKey }, source, read);
  // A table that is a whole field or variable is copied when it is assigned, so it can always be changed in place.
  const writeItem: Setter = (frame, value) => {
    const table = get(frame) as Map<Agent, Value>;
    const agent = writtenKey(frame);
    if (!table.has(agent)) checkRoomForRow(frame, table);
    write(frame, (table === EMPTY_TABLE ? new Map() : table).set(agent, value));
  };
  return { type: type.of, source, isStored: true, get: nullIfAbsent(type.of, read), write: writeItem };
}
