// Decides what the `interact` button would do. It takes the nearest offer, which is either a component's interaction or
// an item to pick up.
import { compareText } from "../../engine/core/order.ts";
import { clamp, distance, type Point } from "../../engine/core/point.ts";
import { secondsToTicks } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { runProgram } from "../../engine/script/actions/program.ts";
import { type ComponentKey, extraOf, type Feature } from "../../engine/script/feature.ts";
import { createFrame, evaluateOr } from "../../engine/script/frame.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { nameIn, number } from "../../engine/script/shapes/scalars.ts";
import {
  actions,
  amount,
  condition,
  delay,
  phraseFormula,
  readOnly,
  withInputs,
} from "../../engine/script/shapes/scripts.ts";
import { isClearIn } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { agentsNear, copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { hasRoomFor, inventory, item, pickUp } from "../items/item.ts";
import { flying } from "../missiles/index.ts";

export const REACH_METRES = 1.5;
const PICK_UP_PRIORITY = -1;
const POINTING_METRES = 0.6;
/** All agents this close to the aim point count as equally pointed at. */
const PILE_METRES = 0.15;

const interaction = withInputs(
  { user: Types.agent },
  record({
    label: required(readOnly(phraseFormula), "What the prompt says."),
    hold: optional(readOnly(delay), "How long the button must be held."),
    when: optional(readOnly(condition), "It is on offer only while this holds."),
    priority: optional(
      number(),
      "Of one agent's offers, the highest is taken. Picking it up has -1, and one below that gives way to other agents'.",
      0,
    ),
    purpose: optional(
      nameIn("purposes"),
      "What bots take it for, such as `loot`, `revive`, `takedown`, `clear` or `leave`.",
      "other",
    ),
    appeal: optional(
      readOnly(amount),
      "Between jobs, bots go to the offer with most, from 1. Those that follow a person go only from 100.",
    ),
    do: required(actions, "What it does."),
  }),
);

const interactions: ComponentKey<ReadonlyMap<string, ReturnType<typeof interaction.from>> | undefined> = {
  name: "interactions",
  member: optional(mapOf(interaction), "What a player within reach can do with the agent. `user` is who does it."),
};

export const interacted = defineEvent(
  "interacted",
  "Sent to an agent just before one of its interactions is done. Cancel it to prevent that.",
  {
    by: field.agent("Who does it."),
    name: field.text("The interaction's name."),
  },
);

/** Something that a player could do to a target with the `interact` button. */
export interface InteractionOffer {
  readonly target: Agent;
  /** Distinguishes this offer from the target's other offers. */
  readonly key: string;
  /**
   * A name from the `purposes` section. Exactly `take` means picking up an item, and `full` means that the user has no
   * room for the item. For both, the label is the item's name.
   */
  readonly purpose: string;
  readonly priority: number;
  readonly holdTicks: number;
  label(): Phrase;
  appeal(): number;
  perform(): void;
}

function pickUpOffers(target: Agent, user: Agent): InteractionOffer[] {
  if (!target.has(item) || !user.has(inventory) || target.has(flying)) return [];
  const purpose = hasRoomFor(user, target) ? "take" : "full";
  const perform = () => pickUp(user, target);
  return [
    {
      target,
      key: "take",
      purpose,
      priority: PICK_UP_PRIORITY,
      holdTicks: 0,
      label: () => target.definition.name,
      appeal: () => 0,
      perform,
    },
  ];
}

export function hasInteractions(agent: Agent): boolean {
  return agent.archetype.types.some((type) => extraOf(type, interactions));
}

/** All the offers that `target` has for `user`, at any distance, highest priority first. */
export function offersOf(target: Agent, user: Agent): InteractionOffer[] {
  if (target === user || target.holder) return [];
  const offers = pickUpOffers(target, user);
  for (const component of target.components) {
    for (const [name, { when, hold, label, appeal, priority, purpose, do: program }] of extraOf(
      component.type,
      interactions,
    ) ?? []) {
      const frame = createFrame(target, [user], component);
      if (when && !evaluateOr(when, frame, false)) continue;
      offers.push({
        target,
        key: `${component.type.id}/${name}`,
        purpose,
        priority,
        holdTicks: hold ? secondsToTicks(evaluateOr(hold, frame, 0)) : 0,
        label: () => evaluateOr(label, frame, target.definition.name),
        appeal: () => (appeal ? evaluateOr(appeal, frame, 0) : 0),
        perform() {
          if (!emit(target, interacted, { by: user, name }).cancelled) runProgram(program, frame);
        },
      });
    }
  }
  return offers.sort((a, b) => b.priority - a.priority || compareText(a.key, b.key));
}

export function isInReach(target: Agent, user: Agent): boolean {
  const [from, to] = [livePositionOf(user), livePositionOf(target)];
  return (
    !!from &&
    !!to &&
    distance(from, to) <= REACH_METRES &&
    isClearIn(user.world, from, to, CellFlag.opaque | CellFlag.sealed)
  );
}

/**
 * The offer directly under `aim`, or else the nearest one. An item that does not fit, or an offer with a lower priority
 * than picking up, comes last.
 */
export function nearestOffer(user: Agent, aim?: Point): InteractionOffer | undefined {
  const at = livePositionOf(user);
  if (!at) return undefined;
  const offers = agentsNear(user.world, at, REACH_METRES).flatMap(
    (target) => (isInReach(target, user) && offersOf(target, user)[0]) || [],
  );
  const cost = ({ target, purpose, priority }: InteractionOffer) =>
    distance(at, copyPositionOf(target)) + (purpose === "full" || priority < PICK_UP_PRIORITY ? REACH_METRES : 0);
  const miss = ({ target }: InteractionOffer) =>
    clamp(aim ? distance(aim, copyPositionOf(target)) : Infinity, PILE_METRES, POINTING_METRES);
  return offers.sort((a, b) => miss(a) - miss(b) || cost(a) - cost(b))[0];
}

export const interactionsFeature: Feature = { componentKeys: [interactions], events: [interacted] };
