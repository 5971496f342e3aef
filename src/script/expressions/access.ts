// Reading and writing fields: `this.x`, `event.x`, `AGENT.COMPONENT.x`, `LIST[0]` and `TABLE[agent]`.
import { type Agent, present } from "../../runtime/agent.ts";
import type { Component, ComponentType } from "../../runtime/component.ts";
import { agents } from "../../runtime/content.ts";
import type { Dispatch } from "../../runtime/event.ts";
import { Fault } from "../../runtime/fault.ts";
import { type Field, type FieldMap, inRange, isBounded } from "../../runtime/field.ts";
import { EMPTY_TABLE, type Fields, missingValue, type Type, Types, type Value } from "../../runtime/value.ts";
import type { Formula, Frame, Own } from "../frame.ts";
import { advice, Mistake, usable } from "../mistake.ts";
import { lineOf } from "../node.ts";
import { makeRoomForRow } from "../size.ts";
import { convert, describeType, type Site, someone, type Typed } from "./typed.ts";

export type Setter = (frame: Frame, value: Value) => void;

/** An expression that may be assignable. `write` is its setter, or a message that says why it has none. */
export interface Access extends Typed {
  readonly write?: Setter | string | undefined;
}

/** Wraps a formula of the type agent, so that a reference to an absent agent reads as none. */
export function reading(type: Type, get: Formula): Formula {
  return type.kind === "agent" ? (frame) => present(get(frame) as Agent | null) : get;
}

function visibleNames(...maps: FieldMap[]): string[] {
  return maps.flatMap((fields) => [...fields].filter(([, { type }]) => type.kind !== "internal").map(([name]) => name));
}

type Declared = { readonly name: string } & Pick<ComponentType, "settings" | "state" | "changed">;

/**
 * The formula for `this`. Its fields are accessed so often that accessors recognize this formula and skip calling it.
 */
export const THIS: Formula<Own> = (frame) => frame.own as Own;

function stateSetter({ changed }: Declared, name: string, field: Field, owner: Formula<Own>): Setter {
  if (changed || isBounded(field)) {
    return (frame, value) => {
      const own = owner(frame) as Component;
      own.state[name] = inRange(field, value);
      if (changed && own.holds.length > 0) changed(own);
    };
  }
  if (owner === THIS) {
    return (frame, value) => {
      (frame.own as Own).state[name] = value;
    };
  }
  return (frame, value) => {
    owner(frame).state[name] = value;
  };
}

/** Compiles access to a setting or a state field of the object that `owner` returns. */
export function ownField(declared: Declared, name: string, owner: Formula<Own>, source: string, site: Site): Access {
  const setting = declared.settings.get(name);
  const field = usable(setting ?? declared.state.get(name));
  if (!field || field.type.kind === "internal") {
    const known = visibleNames(declared.settings, declared.state);
    throw new Mistake(site.at, `\`${declared.name}\` has no field \`${name}\`.${advice(name, known)}`);
  }
  const { type } = field;
  if (setting) {
    const write = `\`${name}\` is a setting, and only state can be written. Declare it under \`state\`, or \`attach\` the component \`with\` a new value.`;
    const get: Formula<unknown> =
      owner === THIS ? (frame) => (frame.own as Own).settings[name] : (frame) => owner(frame).settings[name];
    return { type, source, write, get: reading(type, get as Formula) };
  }
  const get: Formula<unknown> =
    owner === THIS ? (frame) => (frame.own as Own).state[name] : (frame) => owner(frame).state[name];
  return {
    type,
    source,
    namesFrom: field.namesFrom,
    get: reading(type, get as Formula),
    write: field.readOnly
      ? `\`${name}\` is kept by \`${declared.name}\`, and can only be read.`
      : stateSetter(declared, name, field, owner),
  };
}

export function componentField(agent: Typed, type: ComponentType, name: string, source: string, site: Site): Access {
  const who = someone(agent, site.at);
  const lacking = (frame: Frame): never => {
    throw new Fault(`\`${agent.source}\` (${who(frame)}) has no component ${type.id}`, lineOf(site.at));
  };
  const owner: Formula<Own> =
    agent.source === "self"
      ? (frame) => (frame.self.present && frame.self.get(type)) || lacking(frame)
      : (frame) => who(frame).get(type) ?? lacking(frame);
  return ownField({ ...type, name: type.id }, name, owner, source, site);
}

/** Compiles access to a setting as an agent's definition gives it, without needing an agent. */
export function definedField(definition: Typed, type: ComponentType, name: string, source: string, site: Site): Typed {
  if (type.state.has(name))
    throw new Mistake(site.at, `\`${name}\` is state, which only an agent has. A definition has settings.`);
  const owner: Formula<Own> = (frame) => {
    const { id, parts } = frame.world.game.content.get(agents, definition.get(frame) as string | null);
    const part = parts.get(type);
    if (!part) throw new Fault(`\`${definition.source}\` (${id}) has no component ${type.id}`, lineOf(site.at));
    return part;
  };
  return ownField({ ...type, name: type.id }, name, owner, source, site);
}

function eventField(name: string, field: Field, source: string): Access {
  const bounded = isBounded(field);
  return {
    type: field.type,
    source,
    get: reading(field.type, (frame) => (frame.dispatch as Dispatch).fields[name] as Value),
    write(frame, value) {
      (frame.dispatch as Dispatch).fields[name] = bounded ? inRange(field, value) : value;
    },
  };
}

/** Compiles access to a named property of an event, a point or a definition. */
export function property(object: Typed, name: string, source: string, site: Site): Access {
  const { type, get } = object;
  const unknown = (names: Iterable<string>) =>
    new Mistake(
      site.at,
      `\`${object.source}\` is ${describeType(type)}, and has no field \`${name}\`.${advice(name, names)}`,
    );
  if (type.kind === "record") {
    const field = usable(type.fields.get(name) as Field | undefined);
    if (!field) throw unknown(type.fields.keys());
    if (object.source === "event") return eventField(name, field, source);
    const read: Formula = (frame) => {
      const record = get(frame);
      if (record === null) throw new Fault(`\`${object.source}\` is none`, lineOf(site.at));
      return (record as Fields)[name] as Value;
    };
    return { type: field.type, source, get: reading(field.type, read) };
  }
  if (type.kind === "point") {
    if (name !== "x" && name !== "y" && name !== "tier") throw unknown(["x", "y", "tier"]);
    return { type: Types.number, source, get: (frame) => (get(frame) as Fields)[name] as number };
  }
  const section = type.kind === "ref" ? site.scope.linker.sections.get(type.section) : undefined;
  const readable = new Map(Object.entries(section?.readable ?? {}));
  const found = readable.get(name);
  if (!section || !found) throw unknown(readable.keys());
  const read: Formula = (frame) =>
    (frame.world.game.content.get(section, get(frame) as string) as Fields)[name] as Value;
  return { type: found, source, get: read };
}

export function item(object: Access, index: Typed, source: string, site: Site): Access {
  const { type, get, write } = object;
  if (type.kind !== "list" && type.kind !== "per_agent") {
    throw new Mistake(site.at, `\`${object.source}\` is ${describeType(type)}, and has no items.`);
  }
  const missing = missingValue(type.of);
  if (type.kind === "list") {
    const place = convert(index, Types.number, site) as Formula<number>;
    return {
      type: type.of,
      source,
      get: reading(type.of, (frame) => (get(frame) as Value[])[place(frame)] ?? missing),
    };
  }
  const key = convert(index, Types.agent, site) as Formula<Agent>;
  const read = reading(type.of, (frame) => (get(frame) as Map<Agent, Value>).get(key(frame)) ?? missing);
  if (typeof write !== "function") return { type: type.of, source, get: read, write };
  const writtenKey = someone(index, site.at);
  const writeItem: Setter = (frame, value) => {
    const table = get(frame) as Map<Agent, Value>;
    const agent = writtenKey(frame);
    if (!table.has(agent)) makeRoomForRow(frame, table);
    write(frame, (table === EMPTY_TABLE ? new Map() : table).set(agent, value));
  };
  return { type: type.of, source, get: read, write: writeItem };
}
