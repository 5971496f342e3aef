// Reads the keys that say which agent stands at a place, in a legend or in a hand-made level's `agents`.

import { DIRECTIONS } from "../../engine/core/cell-geometry.ts";
import type { AgentDefinition, ComponentConfig } from "../../engine/runtime/agent.ts";
import { agents, type Content, components } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Scope } from "../../engine/script/scope.ts";
import { fixedComponents } from "../../engine/script/sections/component-map.ts";
import { checkName, optional, type RecordOf } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, nameIn, number, oneOf, text } from "../../engine/script/shapes/scalars.ts";
import { anything, refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type YamlNode } from "../../engine/script/yaml-node.ts";
import { obstacle } from "../../engine/space/obstacle.ts";
import { lamp } from "../light/index.ts";
import { tables } from "../tables/table.ts";
import type { InstanceValues } from "./generation/level-layout.ts";
import type { MapSymbol } from "./generation/prefab.ts";

/** Whether an agent with this definition would block its cell permanently. */
export function isSolid({ components }: AgentDefinition): boolean {
  const settings = components.get(obstacle)?.settings;
  return settings?.solid === true && !settings.gate;
}

/** Whether an agent with this definition is a door, or something else that opens for those who come up to it. */
export function isGate({ components }: AgentDefinition): boolean {
  return components.get(obstacle)?.settings.gate === true;
}

/** The definition that describes one placed agent, with the `components` that a generator has given it. */
export function withOwnComponents(
  content: Content,
  agent: string,
  { components: own }: InstanceValues,
): AgentDefinition {
  const definition = content.get(agents, agent);
  if (!own) return definition;
  const merged = new Map(definition.components);
  for (const [name, { settings, state }] of Object.entries(own)) {
    const type = content.get(components, name);
    const defined = merged.get(type) ?? type.defaults;
    merged.set(type, {
      ...defined,
      settings: { ...defined.settings, ...settings },
      state: { ...defined.state, ...state },
    } as ComponentConfig);
  }
  return { ...definition, components: merged };
}

export const tableOfAgents: Shape<string> = refine(nameIn(tables.name), (id, { at }, { linker }) => {
  const { of } = linker.get(tables, id, at);
  if (of !== agents.name) throw new ContentError(at, `\`${id}\` is a table of ${of}, and this wants one of agents.`);
  return id;
});

export const COMPASS = ["east", "south", "west", "north"] as const;

/** A point of the compass, read as degrees. */
export const compassPoint: Shape<number> = refine(
  oneOf(COMPASS),
  (word) => DIRECTIONS[COMPASS.indexOf(word)]?.facing ?? 0,
);

export const placementId: Shape<string> = refine(text, (id, node) => {
  checkName(id, node);
  return id;
});

export const placedAgentKeys = {
  agent: optional(definitionIn(agents), "What stands here."),
  table: optional(tableOfAgents, "Draw what stands here from this table."),
  chance: optional(number({ min: 0, max: 1 }), "How likely it is to be there.", 1),
  facing: optional(compassPoint, "As the map is drawn. Left out, it faces away from the nearest wall."),
  name: optional({ ...anything, schema: text.schema }, "What players call this one agent."),
  components: optional(
    { ...anything, schema: fixedComponents.schema, neverMerged: true },
    "This one agent's own components and settings, as in a definition that extends `agent`.",
  ),
  needed: optional(boolean, "The crew must be able to walk up to it. Left out, it must if the agent has an id."),
  opens: optional(
    boolean,
    "A script or a player will clear this cell, so the check of the level walks through it.",
    false,
  ),
};

export interface PlacedAgent extends MapSymbol {
  /** Whether the agent is a lamp that is always there. */
  readonly isLamp?: boolean;
  /** The definition of `source`, unless that is a table. One that the entry itself makes cannot be looked up by name. */
  readonly definition?: AgentDefinition | undefined;
}

/** An agent with settings of its own gets a definition of its own, which is named after its room or level and `label`. */
function ownDefinition(parent: AgentDefinition, label: string, node: YamlNode, { linker, id }: Scope): AgentDefinition {
  const given = entriesOf(node);
  const own = [...given].filter(([key]) => key === "name" || key === "components");
  if (own.length === 0) return parent;
  const entries = new Map([["extends", given.get("agent") as YamlNode], ...own]);
  const definition = linker.inline(agents, `${id}/${label}`, { kind: "map", at: node.at, keyAt: node.keyAt, entries });
  // A parent's name is not inherited if it was only implied by the parent's id.
  return given.has("name") ? definition : Object.assign(definition, { name: parent.name });
}

export function placedAgentFrom(
  read: RecordOf<typeof placedAgentKeys> & { readonly id: string | undefined },
  label: string,
  node: YamlNode,
  scope: Scope,
): PlacedAgent {
  const { table, chance, facing, id, needed, opens } = read;
  if (read.agent && table) throw new ContentError(node.keyAt, "Give an `agent` or a `table`, not both.");
  const stray = !read.agent && (read.components ?? read.name);
  if (stray) throw new ContentError(stray.keyAt, "This needs an `agent`, whose settings it changes.");
  if (id !== undefined && !read.agent && !table)
    throw new ContentError(node.keyAt, "An `id` needs an `agent` or a `table`.");
  const agent = read.agent && ownDefinition(read.agent, label, node, scope);
  return {
    chance,
    facing,
    id,
    needed,
    opens,
    blocks: agent !== undefined && isSolid(agent),
    source: agent ? { agent: agent.id } : table === undefined ? undefined : { table },
    definition: agent,
    isLamp: chance === 1 && agent?.components.has(lamp) === true,
  };
}
