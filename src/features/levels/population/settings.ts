// Reads the keys with which a level of any generator asks for guards, patrol points and fittings.

import type { AgentDefinition } from "../../../engine/runtime/agent.ts";
import { agents } from "../../../engine/runtime/content.ts";
import { ContentError } from "../../../engine/script/content-error.ts";
import { listOf, mapOf, optional, type RecordOf, record, required } from "../../../engine/script/shapes/record.ts";
import { definitionIn, nameIn, number } from "../../../engine/script/shapes/scalars.ts";
import { refine } from "../../../engine/script/shapes/shape.ts";
import type { YamlNode } from "../../../engine/script/yaml-node.ts";
import type { AgentSource } from "../generation/level-layout.ts";
import { isSolid, tableOfAgents } from "../placed-agent.ts";
import { roomTag } from "../prefabs.ts";

const guards = record({
  table: required(tableOfAgents, "Each is drawn from this."),
  count: required(number({ min: 0, max: 200, whole: true }), "How many."),
  distance: optional(number({ min: 0 }), "The least metres between one and where the crew arrives.", 8),
});

/**
 * Reads the `agent` or `table` of something that a generator may place anywhere, and that therefore must not be solid.
 */
export function nonSolidSource(
  agent: AgentDefinition | undefined,
  table: string | undefined,
  { keyAt }: YamlNode,
): AgentSource {
  if (agent && isSolid(agent)) throw new ContentError(keyAt, `\`${agent.id}\` is solid, so it needs a place on a map.`);
  if (agent && table === undefined) return { agent: agent.id };
  if (!agent && table !== undefined) return { table };
  throw new ContentError(keyAt, "Give either an `agent` or a `table`.");
}

const fitting = refine(
  record({
    agent: optional(definitionIn(agents), "What is fitted. It may not be solid."),
    table: optional(tableOfAgents, "Draw each from this instead."),
    count: optional(number({ min: 0, max: 500, whole: true }), "How many, at one to a room.", 1),
    rooms: optional(listOf(roomTag), "The tags of the rooms for it. Left out, any but the entrance and the locked."),
  }),
  ({ agent, table, ...rest }, node) => ({ ...rest, source: nonSolidSource(agent, table, node) }),
);

export type WallFitting = ReturnType<typeof fitting.from>;

export const populationKeys = {
  guards: optional(guards, "Who guards it."),
  patrol_point: optional(nameIn("agents"), "Put in every room but the entrance, and over open ground."),
  fittings: optional(mapOf(fitting), "What is put against its walls, by any name.", new Map()),
};

export type Population = RecordOf<typeof populationKeys>;
