// Compiles the identifiers that can start an expression: locals, and built-in names such as `self`, `world` and
// `event`.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { present } from "../../runtime/agent.ts";
import type { Dispatch, EventType } from "../../runtime/event.ts";
import { type Type, Types, type Value } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { advice, Mistake, Reported } from "../mistake.ts";
import type { Scope } from "../scope.ts";
import { reading } from "./access.ts";
import type { Site, Typed } from "./typed.ts";

const EVERYWHERE = new Map<string, readonly [Type, Formula]>([
  ["self", [Types.agent, (frame) => present(frame.self)]],
  ["world", [Types.agent, (frame) => frame.world.root]],
  ["campaign", [Types.agent, (frame) => frame.world.game.campaign]],
  ["time", [Types.duration, (frame) => frame.world.tick / TICKS_PER_SECOND]],
  ["none", [Types.none, () => null]],
]);

const ELSEWHERE = new Map([
  ["event", "in a handler of an event, or a transition with `on`"],
  ["target", "in a handler of an event, or a transition with `on`"],
  ["it", "inside `each`, `repeat`, `find` and `filter`"],
  ["result", "inside `then`"],
  ["user", "in an interaction or a menu"],
]);

/** The names that a script may not give to a local. */
export const RESERVED: ReadonlySet<string> = new Set([
  ...EVERYWHERE.keys(),
  ...["this", "event", "target", "true", "false", "null", "and", "or", "not"],
]);

export function recordType(event: EventType): Type {
  return { kind: "record", name: event.id, fields: event.fields };
}

export function isRoot(name: string, scope: Scope): boolean {
  return scope.locals.has(name) || RESERVED.has(name);
}

export function root(source: string, { scope, at }: Site): Typed {
  const local = scope.locals.get(source);
  if (local) {
    const { type, slot } = local;
    if (!type) throw new Reported();
    return { type, source, get: reading(type, (frame) => frame.locals[slot] as Value) };
  }
  const known = EVERYWHERE.get(source);
  if (known) {
    if (source !== "none") scope.usage.outside ??= source;
    return { type: known[0], source, get: known[1] };
  }
  if (scope.event && source === "event") {
    return { type: recordType(scope.event), source, get: (frame) => (frame.dispatch as Dispatch).fields };
  }
  if (scope.event && source === "target") {
    return { type: Types.agent, source, get: (frame) => present(frame.dispatch?.target) };
  }
  if (source === "it" && scope.locals.has("result"))
    throw new Mistake(at, "There is no `it` here. Inside `then`, write `result`.");
  if (ELSEWHERE.has(source)) throw new Mistake(at, `\`${source}\` exists only ${ELSEWHERE.get(source)}.`);
  if (scope.own?.settings.has(source) || scope.own?.state.has(source)) {
    throw new Mistake(at, `\`${source}\` is a field: write \`this.${source}\`.`);
  }
  const names = [...scope.locals.keys(), ...EVERYWHERE.keys(), "this", ...(scope.event ? ["event", "target"] : [])];
  throw new Mistake(at, `\`${source}\` means nothing here.${advice(source, names)} Text needs quotes: '${source}'.`);
}
