// Compiles the section `agents` into agent definitions.

import type { AgentDefinition } from "../../runtime/agent.ts";
import { agents } from "../../runtime/content.ts";
import { NO_PHRASE, Types } from "../../runtime/value.ts";
import { MissingNameError } from "../content-error.ts";
import { impliedName } from "../expressions/template.ts";
import type { Section } from "../feature.ts";
import { readAll, type Scope } from "../scope.ts";
import { optional, record } from "../shapes/record.ts";
import { phrase } from "../shapes/scalars.ts";
import { refine } from "../shapes/shape.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";
import { fixedComponents } from "./component-map.ts";

function checkRequirements(configs: AgentDefinition["components"], node: YamlNode, scope: Scope): void {
  // Whatever is spawned is given a position, so no definition has to list one.
  const had = new Set(["base:position", ...[...configs.keys()].map(({ id }) => id)]);
  readAll(scope, configs.keys(), ({ id, requires }) => {
    const missing = requires.find((needed) => !had.has(needed));
    const { keyAt } = entriesOf(entriesOf(node).get("components")).get(id) ?? node;
    if (missing)
      throw new MissingNameError(keyAt, missing, `\`${id}\` requires \`${missing}\`, which this agent does not have.`);
  });
}

const shape = refine(
  record({
    name: optional(phrase, "What players call it."),
    about: optional(phrase, "What it is. Players read this in their inventory.", NO_PHRASE),
    components: optional(fixedComponents, "Its components, with their settings and starting state.", new Map()),
  }),
  ({ name, about, components: configs }, node, scope): AgentDefinition => {
    const { id, linker } = scope;
    checkRequirements(configs, node, scope);
    const lineage = new Set(linker.lineage(agents, id));
    return { id, about, lineage, components: configs, name: name ?? impliedName(agents.name, node, scope) };
  },
);

export const agentsSection: Section<AgentDefinition> = {
  ...agents,
  about: "Everything that can exist in a world, as a set of components.",
  shape,
  readable: { name: Types.phrase, about: Types.phrase },
};
