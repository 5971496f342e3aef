import type { Agent } from "../../runtime/agent.ts";
import type { FieldValues } from "../../runtime/value.ts";
import { compileFormula } from "../expressions/formula.ts";
import { createFrame, type ThisObject } from "../frame.ts";
import { readAll, type Scope } from "../scope.ts";
import type { DeclaredField } from "../shapes/declarations.ts";
import { nodeToJson } from "../yaml-node.ts";

/** Evaluates the `start` expression of each state field that has one and was not given a value. */
export type FieldInitializer = (self: Agent, own: ThisObject, given: Partial<FieldValues> | undefined) => void;

/** Fields are initialized in order of name, except that a field which reads `this.other` comes after `other`. */
export function compileFieldInitializer(state: ReadonlyMap<string, DeclaredField>, scope: Scope): FieldInitializer {
  const started = [...state].flatMap(([name, { start, type }]) => (start ? [{ name, start, type }] : []));
  const done = new Set<string>();
  const ordered: typeof started = [];
  const visit = (entry: (typeof started)[number]): void => {
    if (done.has(entry.name)) return;
    done.add(entry.name);
    const source = entry.start.kind === "scalar" ? String(entry.start.value) : JSON.stringify(nodeToJson(entry.start));
    const reads = [...source.matchAll(/\bthis\.(\w+)/g)].map(([, name]) => name);
    for (const other of started) if (reads.includes(other.name)) visit(other);
    ordered.push(entry);
  };
  started.forEach(visit);
  const starts = readAll(scope, ordered, ({ name, start, type }) => ({
    name,
    get: compileFormula(start, scope, type),
  }));
  return (self, own, given) => {
    const frame = createFrame(self, [], own);
    for (const { name, get } of starts) if (!given || !Object.hasOwn(given, name)) own.state[name] = get(frame);
  };
}
