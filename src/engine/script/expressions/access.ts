// Reading and writing fields: `this.x`, `event.x`, `AGENT.COMPONENT.x`, `LIST[0]` and `TABLE[agent]`.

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
import { convert, describeType, type ExpressionSite, requireAgent, type TypedExpression } from "./typed-expression.ts";

export type Setter = (frame: ScriptFrame, value: Value) => void;

/** An expression that may be assignable. `write` is its setter, or a message that says why it has none. */
export interface AccessExpression extends TypedExpression {
  readonly write?: Setter | string | undefined;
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
    return { type, source, write, get: nullIfAbsent(type, get as Formula) };
  }
  const get: Formula<unknown> =
    owner === THIS ? (frame) => (frame.own as ThisObject).state[name] : (frame) => owner(frame).state[name];
  return {
    type,
    source,
    namesFrom: field.namesFrom,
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
  return ownField({ ...type, name: type.id }, name, owner, source, site);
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
    get: nullIfAbsent(field.type, (frame) => (frame.dispatch as Dispatch).fields[name] as Value),
    write(frame, value) {
      (frame.dispatch as Dispatch).fields[name] = bounded ? clampToField(field, value) : value;
    },
  };
}

/** Compiles access to a named property of an event, a point or a definition. */
export function compileProperty(
  object: TypedExpression,
  name: string,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const { type, get } = object;
  const unknown = (names: Iterable<string>) =>
    new MissingNameError(
      site.at,
      name,
      `\`${object.source}\` is ${describeType(type)}, and has no field \`${name}\`.${didYouMean(name, names)}`,
    );
  if (type.kind === "record") {
    const field = requireUsable(type.fields.get(name) as Field | undefined);
    if (!field) throw unknown(type.fields.keys());
    if (object.source === "event") return eventField(name, field, source);
    const read: Formula = (frame) => {
      const record = get(frame);
      if (record === null) throw new ScriptError(`\`${object.source}\` is none`, formatFileLine(site.at));
      return (record as FieldValues)[name] as Value;
    };
    return { type: field.type, source, get: nullIfAbsent(field.type, read) };
  }
  if (type.kind === "point") {
    if (name !== "x" && name !== "y" && name !== "tier") throw unknown(["x", "y", "tier"]);
    return { type: Types.number, source, get: (frame) => (get(frame) as FieldValues)[name] as number };
  }
  const section = type.kind === "ref" ? site.scope.linker.sectionOf(type.section) : undefined;
  const readable = new Map(Object.entries(section?.readable ?? {}));
  const found = readable.get(name);
  if (!section || !found) throw unknown(readable.keys());
  const read: Formula = (frame) =>
    (frame.world.game.content.get(section, get(frame) as string) as FieldValues)[name] as Value;
  return { type: found, source, get: read };
}

export function compileIndex(
  object: AccessExpression,
  index: TypedExpression,
  source: string,
  site: ExpressionSite,
): AccessExpression {
  const { type, get, write } = object;
  if (type.kind !== "list" && type.kind !== "per_agent") {
    throw new ContentError(site.at, `\`${object.source}\` is ${describeType(type)}, and has no items.`);
  }
  const missing = zeroValue(type.of);
  if (type.kind === "list") {
    const place = convert(index, Types.number, site);
    return {
      type: type.of,
      source,
      get: nullIfAbsent(type.of, (frame) => (get(frame) as Value[])[place(frame)] ?? missing),
    };
  }
  const key = convert(index, Types.agent, site) as Formula<Agent>;
  const read = nullIfAbsent(type.of, (frame) => (get(frame) as Map<Agent, Value>).get(key(frame)) ?? missing);
  if (typeof write !== "function") return { type: type.of, source, get: read, write };
  const writtenKey = requireAgent(index, site.at);
  const writeItem: Setter = (frame, value) => {
    const table = get(frame) as Map<Agent, Value>;
    const agent = writtenKey(frame);
    if (!table.has(agent)) checkRoomForRow(frame, table);
    write(frame, (table === EMPTY_TABLE ? new Map() : table).set(agent, value));
  };
  return { type: type.of, source, get: read, write: writeItem };
}
