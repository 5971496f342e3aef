// Converts an agent into the data that the workshop's inspector shows.
import { bareName } from "../../../engine/core/names.ts";
import { compareText } from "../../../engine/core/order.ts";
import type { ContentInspector } from "../../../engine/packs/content-inspector.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { HELD_BY_TIMED_ATTACH } from "../../../engine/runtime/attach.ts";
import type { Component, ComponentHold, Handler } from "../../../engine/runtime/component.ts";
import type { Field } from "../../../engine/runtime/field.ts";
import type { Value } from "../../../engine/runtime/value.ts";
import { behaviour } from "../../../engine/script/behaviours/component.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { type DefinitionYaml, definitionYamlOf } from "./definition-source.ts";
import { formatValue, linkTo, shortName, yamlOf } from "./format-value.ts";
import type { AgentListItem, FieldRow, InspectedAgent, InspectedComponent, ValueOrigin } from "./view-model.ts";

/** How many characters are shown of an entry in a map, such as one box of a look. The tooltip has the rest. */
const PREVIEW_CHARACTERS = 18;

const HOLD_NOTES = new Map([
  ["state", "granted by its state"],
  ["attach", "attached"],
  [HELD_BY_TIMED_ATTACH, "attached for a time"],
  ["inject", "injected"],
]);

/** The YAML that the agent's definition gives a component, and the YAML of the component's own definition. */
interface ComponentSources {
  readonly given: DefinitionYaml;
  readonly declared: DefinitionYaml;
}

function holdOrigin({ by }: ComponentHold): ValueOrigin {
  return { lines: [], note: HOLD_NOTES.get(by) ?? `held by ${by}` };
}

export function handlerOrigin({ where }: Handler): ValueOrigin {
  return where ? { lines: [where] } : { lines: [], note: "built in" };
}

function fieldOrigin(
  { holds }: Component,
  { given, declared }: ComponentSources,
  name: string,
  kind: FieldRow["kind"],
): ValueOrigin {
  const hold = holds.filter(({ settings }) => Object.hasOwn(settings, name)).at(-1);
  if (hold) return holdOrigin(hold);
  const { lines } = given.at(name);
  if (lines.length > 0) return { lines, note: kind === "state" ? "Its first value:" : undefined };
  const declaration = declared.at(kind === "state" ? "state" : "settings").at(name);
  if (declaration.value === undefined) return { lines: [], note: kind === "state" ? "built in" : "built-in default" };
  const [line = declaration.lines[0]] = declaration.at("default").lines.slice(-1);
  return { lines: line ? [line] : [], note: "The component's default:" };
}

/** Where a modified setting's base comes from, followed by the lines of its modifiers. */
function modifiedOrigin({ self, type, base }: Component, name: string, { lines }: ValueOrigin): ValueOrigin {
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
function shapedRows(name: string, { about = "" }: Field, written: DefinitionYaml): FieldRow[] {
  const row = (label: string, { value, text, lines }: DefinitionYaml, yaml?: string): FieldRow => ({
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
    const brief = text.length > PREVIEW_CHARACTERS ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text;
    return { ...row(`${name}.${key}`, entry), about: text, value: [brief] };
  });
}

function rowsOf(component: Component, sources: ComponentSources, kind: FieldRow["kind"]): FieldRow[] {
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
    return [{ name, kind, about: field.about ?? "", value: formatValue(value, field.type, content), yaml, origin }];
  });
}

function handlersOf({ type }: Component, declared: DefinitionYaml): InspectedComponent["handlers"] {
  const hearing = type.handlers.map((handler) => ({
    hears: `on ${bareName(handler.event.id)}${handler.scope === "self" ? "" : ` (${handler.scope})`}`,
    priority: handler.priority,
    origin: handlerOrigin(handler),
  }));
  const timed = [...type.timers.keys()].map((name) => declared.at("on").at(name).at("every"));
  return [
    ...hearing,
    ...timed.flatMap(({ value, text, lines }) => (value ? [{ hears: `every ${text}`, origin: { lines } }] : [])),
  ];
}

function inspectComponent(component: Component, inspector: ContentInspector): InspectedComponent {
  const { type, self, holds } = component;
  const defined = self.definition.components.has(type);
  const definition = definitionYamlOf(inspector, "agents", self.definition.id);
  // Under its bare name, the definition may have another pack's component.
  const given = definition.at("components").at(defined ? type.id : "");
  const declared = definitionYamlOf(inspector, "components", type.id);
  const [hold] = holds;
  return {
    id: type.id,
    name: shortName(self.world.game.content, "components", type.id),
    about: type.about,
    origin: defined || !hold ? { lines: given.lines.slice(0, 1) } : holdOrigin(hold),
    defined,
    fields: [...rowsOf(component, { given, declared }, "setting"), ...rowsOf(component, { given, declared }, "state")],
    handlers: handlersOf(component, declared),
  };
}

export function inspectAgent(agent: Agent, inspector: ContentInspector): InspectedAgent {
  const components = agent.components.map((component) => inspectComponent(component, inspector));
  return {
    holder: agent.holder ? linkTo(agent.holder) : undefined,
    carried: agent.carried.map(linkTo),
    components: components.sort((a, b) => compareText(a.name, b.name)),
  };
}

export function agentListItem(agent: Agent): AgentListItem {
  const { holder } = agent;
  const at = livePositionOf(agent);
  const place = at ? `at ${at.x.toFixed(0)}, ${at.y.toFixed(0)}` : "nowhere";
  const where = holder ? `carried by ${bareName(holder.definition.id)} #${holder.id}` : place;
  return { ...linkTo(agent), detail: `${agent.get(behaviour)?.state.state ?? ""} ${where}`.trim() };
}
