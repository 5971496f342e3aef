// The component key `details`: short texts that players are shown beside an item's name.
import { sortedByKey } from "../../engine/core/order.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import { type ComponentKey, extraOf } from "../../engine/script/feature.ts";
import { createFrame, type Formula, readWithoutEffects, type ScriptFrame } from "../../engine/script/frame.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { number } from "../../engine/script/shapes/scalars.ts";
import { condition, phraseFormula, readOnly } from "../../engine/script/shapes/scripts.ts";

const detail = readOnly(
  record({
    text: required(phraseFormula, "A few words."),
    order: optional(number(), "Lower comes first.", 0),
    when: optional(condition, "They show only while this holds."),
  }),
);

export const details: ComponentKey<ReadonlyMap<string, ReturnType<typeof detail.from>> | undefined> = {
  name: "details",
  member: optional(
    mapOf(detail),
    "What players are told beside the name of an item that has this, such as its worth. `details(agent)` lists them for anything.",
  ),
};

function detailsBy(agent: Agent, read: (formula: Formula<Phrase[]>, frame: ScriptFrame) => Phrase[]): Phrase[] {
  const components = sortedByKey(agent.components.map((component) => [component.type.id, component]));
  const all = [...components.values()].flatMap((component) =>
    [...(extraOf(component.type, details)?.values() ?? [])].map((one) => ({ ...one, component })),
  );
  return all
    .sort((a, b) => a.order - b.order)
    .flatMap(({ text, when, component }) =>
      read((frame) => (!when || when(frame) ? [text(frame)] : []), createFrame(agent, [], component)),
    );
}

/** The current `details` texts of an agent's components. */
export function detailsOf(agent: Agent): Phrase[] {
  return detailsBy(agent, (formula, frame) => readWithoutEffects(agent.world, () => formula(frame), []));
}

export const detailsFunction = defineFunction("details", {
  about: "The list of what the `details` of an agent's components say now.",
  takes: [argumentField.agent("agent")],
  gives: { kind: "list", of: Types.phrase },
  run({ world: { game } }, agent) {
    game.budget.spend(agent.components.length);
    return game.budget.nonReentrant("details()", () => detailsBy(agent, (formula, frame) => formula(frame)));
  },
});
