// Compiles the section `components` into component types, which have the same structure as built-in ones.
import {
  type Component,
  type ComponentType,
  createComponentType,
  type Handler,
  type HandlerOrder,
  type TimerHandler,
} from "../../runtime/component.ts";
import { components, events } from "../../runtime/content.ts";
import type { Dispatch, EventType } from "../../runtime/event.ts";
import { type Modifier, updateModifiedBy } from "../../runtime/modifiers.ts";
import type { FieldValues, Value } from "../../runtime/value.ts";
import { runProgram } from "../actions/program.ts";
import { ContentError } from "../content-error.ts";
import type { ComponentKey, Section } from "../feature.ts";
import { createFrame } from "../frame.ts";
import { readAll, readEach, type Scope, scriptScope } from "../scope.ts";
import { fields, stateFields } from "../shapes/declarations.ts";
import { listOf, mapOf, oneOrList, optional, type RecordOf, record, required } from "../shapes/record.ts";
import { definitionIn, nameIn, number, oneOf, text } from "../shapes/scalars.ts";
import { actions, condition, delay } from "../shapes/scripts.ts";
import { type Deferred, deferred, refine } from "../shapes/shape.ts";
import { entriesOf, formatFileLine, type SourceLocation, type YamlNode } from "../yaml-node.ts";
import { compileFieldInitializer, type FieldInitializer } from "./field-initializer.ts";
import { modifiers } from "./modifiers.ts";

/** A handler's `order`, with the place at which it is written. */
export type WrittenOrder = HandlerOrder & { readonly at: SourceLocation };

const componentNames = oneOrList(nameIn("components"));

const handlerMembers = {
  event: optional(definitionIn(events), "The event that it hears, if that is not its key."),
  every: optional(delay, "Run by the clock instead, first one period after the component is attached."),
  priority: optional(number(), "Higher runs first. Built-in components act at -100.", 0),
  runs_before: optional(componentNames, "It runs before these components' handlers of the same event.", []),
  runs_after: optional(componentNames, "It runs after these components' handlers of the same event.", []),
  scope: optional(
    oneOf(["self", "holder", "world"]),
    "Whose events it hears: its own, its holder's or anyone's.",
    "self",
  ),
  slot: optional(text, "With the scope `holder`: only while carried in this slot."),
  when: optional(deferred(condition), "It runs only if this holds."),
  do: required(deferred(actions), "What it does."),
};

type HandlerSource = RecordOf<typeof handlerMembers> & { readonly node: YamlNode };

const handlers = mapOf(
  deferred(refine(record(handlerMembers), (read, node): HandlerSource => ({ ...read, node }))),
  // A key may be an event's full name.
  { key: (key) => key },
);

type HandlerBody = (component: Component, fields?: FieldValues, dispatch?: Dispatch) => void;

const NO_LOCALS = Object.freeze([]) as unknown as Value[];

function bodyOf(written: HandlerSource, scope: Scope): HandlerBody {
  const { when, program } = readEach(scope, { when: () => written.when?.(scope), program: () => written.do(scope) });
  return (component, _, dispatch) => {
    const frame = createFrame(
      component.self,
      program.slots > 0 ? new Array(program.slots) : NO_LOCALS,
      component,
      dispatch,
    );
    if (!when || when(frame)) runProgram(program, frame);
  };
}

function timerFrom(written: HandlerSource, period: NonNullable<HandlerSource["every"]>, scope: Scope): TimerHandler {
  for (const key of ["event", "priority", "runs_before", "runs_after", "scope", "slot"]) {
    const stray = entriesOf(written.node).get(key);
    if (stray) throw new ContentError(stray.keyAt, `\`${key}\` does not go with \`every\`, which hears no event.`);
  }
  return { every: (component) => period(createFrame(component.self, [], component)), run: bodyOf(written, scope) };
}

function eventOfKey(name: string, written: HandlerSource, scope: Scope): EventType {
  try {
    return scope.linker.get(events, name, written.node.keyAt);
  } catch (error) {
    // The event is unknown, but the parts of the handler that do not read it can still be checked.
    const blind = scriptScope(scope, [
      ["event", undefined],
      ["target", undefined],
    ]);
    scope.linker.attempt(() => bodyOf(written, { ...blind, cancellable: true }));
    throw error;
  }
}

function handlerFrom(name: string, written: HandlerSource, scope: Scope): Handler {
  const { node, priority, slot } = written;
  const event = written.event ?? eventOfKey(name, written, scope);
  if (slot !== undefined && written.scope !== "holder") {
    throw new ContentError(entriesOf(node).get("slot")?.keyAt ?? node.keyAt, "`slot` only goes with `scope: holder`.");
  }
  const body = bodyOf(written, { ...scope, event, cancellable: true });
  const ordered = entriesOf(node).get("runs_before") ?? entriesOf(node).get("runs_after");
  const order: WrittenOrder | undefined = ordered && {
    before: written.runs_before,
    after: written.runs_after,
    at: ordered.keyAt,
  };
  return { name, event, priority, order, slot, scope: written.scope, where: formatFileLine(node.keyAt), run: body };
}

const members = {
  about: optional(text, "What it does to an agent.", ""),
  settings: optional(fields, "Its read-only fields.", new Map()),
  state: optional(stateFields, "Its writable fields, which are saved.", new Map()),
  requires: optional(listOf(nameIn("components")), "What an agent's definition must have beside it.", []),
  modifies: optional(
    deferred(modifiers),
    "The number and duration settings that it changes. A key is `COMPONENT.SETTING`.",
  ),
  on: optional(deferred(handlers), "Its handlers. The key is the event, unless `event` or `every` is given."),
};

function componentFrom(
  read: RecordOf<typeof members>,
  node: YamlNode,
  outer: Scope,
  keys: readonly ComponentKey[],
): ComponentType {
  const { id, linker } = outer;
  const { about, settings, state, requires } = read;
  for (const [name, child] of entriesOf(entriesOf(node).get("state"))) {
    if (settings.has(name)) throw new ContentError(child.keyAt, `\`${name}\` is both a setting and state.`);
  }
  const changed = read.modifies && updateModifiedBy;
  const scope = { ...outer, own: { name: id, settings, state, changed } };
  const built = {
    handlers: [] as Handler[],
    timers: new Map<string, TimerHandler>(),
    modifiers: [] as Modifier[],
    extras: new Map<string, unknown>(),
  };
  let initFields: FieldInitializer | undefined;

  // Scripts are compiled after all components have their fields, because any script may read any component's fields.
  linker.later(() => {
    initFields = compileFieldInitializer(state, scope);
  });
  linker.later(() =>
    readAll(scope, read.on?.(scope) ?? [], ([name, handler]) => {
      const written = handler(scope);
      if (written.every) built.timers.set(name, timerFrom(written, written.every, scope));
      else built.handlers.push(handlerFrom(name, written, scope));
    }),
  );
  linker.later(() => built.modifiers.push(...(read.modifies?.(scope) ?? [])));
  for (const { name } of keys) {
    const extra = (read as Record<string, unknown>)[name] as Deferred<unknown> | undefined;
    if (extra) linker.later(() => built.extras.set(name, extra(scope)));
  }
  const initState: ComponentType["initState"] = (component, given) => initFields?.(component.self, component, given);
  return createComponentType({ id, about, settings, state, requires, ...built, initState, changed, scripted: true });
}

/** Features may add keys to a component's definition. */
export function componentsSection(keys: readonly ComponentKey[]): Section<ComponentType> {
  const added = keys.map(({ name, member }) => [name, optional(deferred(member.shape), member.about)]);
  return {
    ...components,
    about: "The parts that agents are assembled from: fields, modifiers, and handlers of events.",
    shape: refine(record({ ...members, ...Object.fromEntries(added) } as typeof members), (read, node, scope) =>
      componentFrom(read, node, scope, keys),
    ),
  };
}
