// The keys `on` and `of`, with which a look's clips and effects name the events that start them.
import type { Agent } from "../../engine/runtime/agent.ts";
import { events } from "../../engine/runtime/content.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { oneOrList, optional } from "../../engine/script/shapes/record.ts";
import { definitionIn, oneOf } from "../../engine/script/shapes/scalars.ts";
import { entriesOf, type YamlNode } from "../../engine/script/yaml-node.ts";

const RELATIONS = ["self", "holder", "held", "carried"] as const;
/** What the target of an event is to the agent whose look reacts to the event. */
export type Relation = (typeof RELATIONS)[number];

export const triggerMembers = {
  on: optional(oneOrList(definitionIn(events)), "An event that starts it once, or a list of events.", []),
  of: optional(
    oneOf(RELATIONS),
    "Whose event: its own, its holder's, that of an item in its hands, or that of anything that it carries.",
    "self",
  ),
};

export function checkTriggerKeys(on: readonly unknown[], node: YamlNode): void {
  const of = entriesOf(node).get("of");
  if (of && on.length === 0) throw new ContentError(of.keyAt, "`of` only goes with `on`.");
}

const MATCHING = { self: ["self"], holder: ["holder"], held: ["held", "carried"], carried: ["carried"] } as const;

/** Visits each agent whose look may react to an event, with the values of `of` that match. A cancelled event has none. */
export function forEachReactor(
  { target, cancelled }: Dispatch,
  visit: (agent: Agent, relations: readonly Relation[]) => void,
): void {
  if (cancelled) return;
  visit(target, MATCHING.self);
  for (const item of target.carried) visit(item, MATCHING.holder);
  const isHeld = target.slot === "hand" || target.slot === "off_hand";
  if (target.holder) visit(target.holder, isHeld ? MATCHING.held : MATCHING.carried);
}
