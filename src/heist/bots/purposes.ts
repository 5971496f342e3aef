// The `purposes` section, which tells bots what to do with the items and interactions that declare each purpose.
import { bareName, packOf } from "../../engine/core/names.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, evaluateOr } from "../../engine/script/frame.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { condition, delay, readOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { type InteractionOffer, offersOf } from "../../features/interactions/index.ts";
import { item } from "../../features/items/item.ts";

const shape = refine(
  withInputs(
    { it: Types.agent, enemy: Types.agent, hurrying: Types.boolean },
    record({
      tactic: optional(
        oneOf(["attack", "use", "loot", "assist", "stalk", "unblock"]),
        "What bots do with an item (`attack`, `use`) or an interaction (the others). Without one, they do not seek it out.",
      ),
      when: optional(
        readOnly(condition),
        "They do so only while this holds. `self` is the bot, and `it` is the item or the agent with the interaction. For an item, `enemy` is the bot's target or none, and `hurrying` says that its style `hurries`.",
      ),
      flight_time: optional(
        readOnly(delay),
        "For `attack`: how long a shot from `it` takes to reach `enemy`. Bots aim where the enemy will be by then.",
        () => 0,
      ),
      order: optional(number(), "Of the items that a bot could `use`, it takes the one with the lowest.", 0),
    }),
  ),
  // An item keeps its purpose as it was written, so a purpose answers to both its full name and its bare name.
  (purpose, _, { id }) => ({ ...purpose, names: [id, bareName(id)] }),
);

type Purpose = ReturnType<typeof shape.from>;
export type Tactic = Purpose["tactic"];

interface UsableItem {
  readonly held: Agent;
  readonly purpose: Purpose;
  readonly range: number;
}

export const purposes: Section<Purpose> = {
  name: "purposes",
  about: "What the `purpose` of an item or an interaction means to bots.",
  shape,
};

/**
 * The purpose that `name` stands for on an agent. A bare name is looked up from the pack that defines the agent. Failing
 * that, a patch has given the agent another pack's purpose.
 */
function purposeNamed(name: string, { definition, world }: Agent): Purpose | undefined {
  const { content } = world.game;
  const all = content.all(purposes);
  const id = content.names.find(purposes.name, name, packOf(definition.id));
  return all.get(id ?? name) ?? [...all.values()].find(({ names }) => names.includes(name));
}

/** The purpose of an item or an interaction of `it`, if its `when` holds. */
function activePurpose(
  self: Agent,
  name: string,
  it: Agent,
  enemy: Agent | null,
  hurrying: boolean,
): Purpose | undefined {
  const purpose = purposeNamed(name, it);
  const holds = !purpose?.when || evaluateOr(purpose.when, createFrame(self, [it, enemy, hurrying]), false);
  return holds ? purpose : undefined;
}

/** The carried items that are ready and that serve a tactic now. */
export function itemsFor(self: Agent, tactic: Tactic, enemy: Agent | null = null, hurrying = false): UsableItem[] {
  return self.carried.flatMap((held) => {
    const declared = held.get(item);
    if (!declared?.state.ready) return [];
    const purpose = activePurpose(self, declared.settings.purpose, held, enemy, hurrying);
    return purpose && purpose.tactic === tactic ? { held, purpose, range: declared.settings.range } : [];
  });
}

/** The tactic that an offer serves now, if any. */
export function tacticOf(self: Agent, { purpose, target }: InteractionOffer): Tactic {
  return activePurpose(self, purpose, target, null, false)?.tactic;
}

export function hasOfferFor(self: Agent, target: Agent, tactic: Tactic): boolean {
  return offersOf(target, self).some((offer) => tacticOf(self, offer) === tactic);
}
