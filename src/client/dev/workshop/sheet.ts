// Converts an agent into the data that the workshop's inspector shows.
import { bareName } from "../../../core/names.ts";
import { compareText } from "../../../core/order.ts";
import type { Inspector } from "../../../packs/inspector.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { TIMED } from "../../../runtime/attach.ts";
import type { Component, Handler, Hold } from "../../../runtime/component.ts";
import type { Field } from "../../../runtime/field.ts";
import type { Value } from "../../../runtime/value.ts";
import { behaviour } from "../../../script/behaviours/component.ts";
import { whereIs } from "../../../space/position.ts";
import type { ComponentSheet, FieldRow, Listed, Origin, Sheet } from "../../../ui/dev/model.ts";
import { linkTo, shortName, show, yamlOf } from "./values.ts";
import { type Written, writtenIn } from "./written.ts";

/** How many characters are shown of an entry in a map, such as one box of a look. The tooltip has the rest. */
const BRIEF_LETTERS = 18;

const HOLDS = new Map([
  ["state", "granted by its state"],
  ["attach", "attached"],
  [TIMED, "attached for a time"],
  ["inject", "injected"],
]);

/** The YAML that the agent's definition gives a component, and the YAML of the component's own definition. */
interface Sources {
  readonly given: Written;
  readonly declared: Written;
}

function heldBy({ by }: Hold): Origin {
  return { lines: [], note: HOLDS.get(by) ?? `held by ${by}` };
}

export function originOf({ where }: Handler): Origin {
  return where ? { lines: [where] } : { lines: [], note: "built in" };
}

function fieldOrigin({ holds }: Component, { given, declared }: Sources, name: string, kind: FieldRow["kind"]): Origin {
  const hold = holds.filter(({ settings }) => Object.hasOwn(settings, name)).at(-1);
  if (hold) return heldBy(hold);
  const { lines } = given.at(name);
  if (lines.length > 0) return { lines, note: kind === "state" ? "Its first value:" : undefined };
  const declaration = declared.at(kind === "state" ? "state" : "settings").at(name);
  if (declaration.value === undefined) return { lines: [], note: kind === "state" ? "built in" : "built-in default" };
  const [line = declaration.lines[0]] = declaration.at("default").lines.slice(-1);
  return { lines: line ? [line] : [], note: "The component's default:" };
}

/** Where a modified setting's base comes from, followed by the lines of its modifiers. */
function modifiedOrigin({ self, type, base }: Component, name: string, { lines }: Origin): Origin {
  const modifiers = self.modifiers.map(({ modifier }) => modifier);
  const places = modifiers
    .filter(({ target, setting }) => target === type && setting === name)
    .map(({ where }) => where);
  return { lines: [...new Set([...lines, ...places])], note: `Modified from ${base[name]}:` };
}

/**
 * A setting with a shape of its own, such as a look, is compiled to a form that cannot be displayed, so its YAML is
 * shown.
 */
function shapedRows(name: string, { about = "" }: Field, written: Written): FieldRow[] {
  const row = (label: string, { value, text, lines }: Written, yaml?: string): FieldRow => ({
    name: label,
    kind: "setting",
    about,
    value: [value === undefined ? "…" : text],
    yaml,
    origin: { lines, note: value === undefined ? "built-in default" : undefined },
  });
  if (written.keys.length === 0) return [row(name, written, JSON.stringify(written.value) ?? "")];
  return written.keys.map((key) => {
    const entry = written.at(key);
    const { text } = entry;
    const brief = text.length > BRIEF_LETTERS ? `${text.slice(0, BRIEF_LETTERS)}…` : text;
    return { ...row(`${name}.${key}`, entry), about: text, value: [brief] };
  });
}

function rowsOf(component: Component, sources: Sources, kind: FieldRow["kind"]): FieldRow[] {
  const { content } = component.self.world.game;
  const part = kind === "state" ? "state" : "settings";
  return [...component.type[part]].flatMap(([name, field]): FieldRow[] => {
    if (field.type.kind === "internal") return "shape" in field ? shapedRows(name, field, sources.given.at(name)) : [];
    const value = component[part][name] as Value;
    // An edit changes the base of a setting, to which its modifiers are then applied.
    const base = kind === "state" ? value : (component.base[name] as Value);
    const yaml = field.readOnly ? undefined : yamlOf(base, field.type, content, kind);
    const given = fieldOrigin(component, sources, name, kind);
    const origin = base === value ? given : modifiedOrigin(component, name, given);
    return [{ name, kind, about: field.about ?? "", value: show(value, field.type, content), yaml, origin }];
  });
}

function handlersOf({ type }: Component, declared: Written): ComponentSheet["handlers"] {
  const hearing = type.handlers.map((handler) => ({
    hears: `on ${bareName(handler.event.id)}${handler.scope === "self" ? "" : ` (${handler.scope})`}`,
    priority: handler.priority,
    origin: originOf(handler),
  }));
  const timed = [...type.timers.keys()].map((name) => declared.at("on").at(name).at("every"));
  return [
    ...hearing,
    ...timed.flatMap(({ value, text, lines }) => (value ? [{ hears: `every ${text}`, origin: { lines } }] : [])),
  ];
}

function componentSheet(component: Component, inspector: Inspector): ComponentSheet {
  const { type, self, holds } = component;
  const defined = self.blueprint.parts.has(type);
  const definition = writtenIn(inspector, "agents", self.blueprint.id);
  // Under its bare name, the definition may have another pack's component.
  const given = definition.at("components").at(defined ? type.id : "");
  const declared = writtenIn(inspector, "components", type.id);
  const [hold] = holds;
  return {
    id: type.id,
    name: shortName(self.world.game.content, "components", type.id),
    about: type.about,
    origin: defined || !hold ? { lines: given.lines.slice(0, 1) } : heldBy(hold),
    defined,
    fields: [...rowsOf(component, { given, declared }, "setting"), ...rowsOf(component, { given, declared }, "state")],
    handlers: handlersOf(component, declared),
  };
}

export function sheetOf(agent: Agent, inspector: Inspector): Sheet {
  const components = agent.components.map((component) => componentSheet(component, inspector));
  return {
    holder: agent.holder ? linkTo(agent.holder) : undefined,
    carried: agent.carried.map(linkTo),
    components: components.sort((a, b) => compareText(a.name, b.name)),
  };
}

export function listingOf(agent: Agent): Listed {
  const { holder } = agent;
  const at = whereIs(agent);
  const place = at ? `at ${at.x.toFixed(0)}, ${at.y.toFixed(0)}` : "nowhere";
  const where = holder ? `carried by ${bareName(holder.blueprint.id)} #${holder.id}` : place;
  return { ...linkTo(agent), detail: `${agent.get(behaviour)?.state.state ?? ""} ${where}`.trim() };
}
