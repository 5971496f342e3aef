import { sortedByKey } from "../../core/order.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Phrase } from "../../runtime/value.ts";
import { type ComponentKey, extraOf } from "../../script/feature.ts";
import { frameOf, peek } from "../../script/frame.ts";
import { mapOf, optional, record, required } from "../../script/shapes/record.ts";
import { condition, readOnly, wording } from "../../script/shapes/scripts.ts";

const detail = readOnly(
  record({
    text: required(wording, "A few words."),
    when: optional(condition, "They show only while this holds."),
  }),
);

export const details: ComponentKey<ReadonlyMap<string, ReturnType<typeof detail.from>> | undefined> = {
  name: "details",
  member: optional(mapOf(detail), "What players are told beside the name of an item that has this, such as its worth."),
};

/** What an agent's components have to say of it now. */
export function detailsOf(agent: Agent): Phrase[] {
  const components = sortedByKey(agent.components.map((component) => [component.type.id, component]));
  return [...components.values()].flatMap((component) =>
    [...(extraOf(component.type, details)?.values() ?? [])].flatMap(({ text, when }) => {
      const frame = frameOf(agent, [], component);
      return peek(agent.world, () => (!when || when(frame) ? [text(frame)] : []), []);
    }),
  );
}
