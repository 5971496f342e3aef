// Compiles the identifiers that can start an expression: locals, and built-in names such as `self`, `world` and
// `event`.
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { presentOrNull } from "../../runtime/agent.ts";
import { isContainerType, mapContainer, type RecordType } from "../../runtime/containers.ts";
import type { Dispatch, EventType } from "../../runtime/event.ts";
import { Types, type Value, type ValueType } from "../../runtime/value.ts";
import { AlreadyReported, ContentError, didYouMean } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { type AccessExpression, nullIfAbsent } from "./access.ts";
import { withTablesCopied } from "./conversions.ts";
import type { Setter } from "./places.ts";
import type { ExpressionSite } from "./typed-expression.ts";

const GLOBAL_IDENTIFIERS = new Map<string, readonly [ValueType, Formula]>([
  ["self", [Types.agent, (frame) => presentOrNull(frame.self)]],
  ["world", [Types.agent, (frame) => frame.world.root]],
  ["campaign", [Types.agent, (frame) => frame.world.game.campaign]],
  ["time", [Types.duration, (frame) => frame.world.tick / TICKS_PER_SECOND]],
  ["none", [Types.none, () => null]],
]);

const CONTEXTUAL_IDENTIFIERS = new Map([
  ["event", "in a handler of an event, or a transition with `on`"],
  ["target", "in a handler of an event, or a transition with `on`"],
  ["it", "inside `each`, `repeat`, `find`, and functions such as `filter`, unless `as` has given it another name"],
  ["result", "inside `then`, unless `as` has given it another name"],
  ["user", "in an interaction or a menu"],
]);

/** The names that a script may not give to a local. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set([
  ...GLOBAL_IDENTIFIERS.keys(),
  ...["this", "event", "true", "false", "null", "and", "or", "not"],
]);

export function recordType(event: EventType): RecordType {
  return { kind: "record", name: event.id, fields: event.fields };
}

export function isKnownIdentifier(name: string, scope: Scope): boolean {
  return scope.locals.has(name) || RESERVED_NAMES.has(name) || name === "target";
}

export function compileIdentifier(source: string, { scope, at }: ExpressionSite): AccessExpression {
  const local = scope.locals.get(source);
  if (local) {
    const { type, slot } = local;
    if (!type) throw new AlreadyReported();
    const write: Setter | string = local.declaration
      ? (frame, value) => {
          frame.locals[slot] = value;
        }
      : `\`${source}\` cannot be changed. Only a name that \`var\` has given can.${isContainerType(type) ? " It is a copy, so to change the original, write to the place that it came from." : ""}`;
    return { type, source, write, isStored: true, get: nullIfAbsent(type, (frame) => frame.locals[slot] as Value) };
  }
  const known = GLOBAL_IDENTIFIERS.get(source);
  if (known) {
    if (source !== "none") scope.usage.firstExternalRead ??= source;
    return { type: known[0], source, get: known[1] };
  }
  if (scope.event && source === "event") {
    const type = recordType(scope.event);
    // The event's fields change in place, so the event as a value is a copy of them.
    return { type, source, get: (frame) => mapContainer((frame.dispatch as Dispatch).fields, type, withTablesCopied) };
  }
  if (scope.event && source === "target") {
    return { type: Types.agent, source, get: (frame) => presentOrNull(frame.dispatch?.target) };
  }
  if (source === "it" && scope.locals.has("result"))
    throw new ContentError(at, "There is no `it` here. Inside `then`, write `result`.");
  if (CONTEXTUAL_IDENTIFIERS.has(source))
    throw new ContentError(at, `\`${source}\` exists only ${CONTEXTUAL_IDENTIFIERS.get(source)}.`);
  if (scope.own?.settings.has(source) || scope.own?.state.has(source)) {
    throw new ContentError(at, `\`${source}\` is a field: write \`this.${source}\`.`);
  }
  const names = [
    ...scope.locals.keys(),
    ...GLOBAL_IDENTIFIERS.keys(),
    "this",
    ...(scope.event ? ["event", "target"] : []),
  ];
  throw new ContentError(
    at,
    `\`${source}\` means nothing here.${didYouMean(source, names)} Text needs quotes: '${source}'.`,
  );
}
