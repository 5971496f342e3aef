import { bearing } from "../../engine/core/angle.ts";
import { distance, type Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { carry, copyPositionOf, livePositionOf, moveTo, release } from "../../engine/space/position.ts";
import { launch, MAX_MISSILE_SPEED } from "../missiles/index.ts";

const HAND = "hand";
const OFF_HAND = "off_hand";
const PACK = "pack";

export const item = defineComponent("item", {
  about: "It can be picked up.",
  settings: {
    cells: field.number("What it costs of an inventory's budget. At 0 it always fits.", { default: 1, min: 0 }),
    quick: field.boolean("It gets a number key. Anything else is taken in hand from the inventory.", { default: true }),
    purpose: field.text("What bots use it for: a name from `purposes`, such as `attack`, `heal` or `defend`.", {
      default: "none",
      namesFrom: "purposes",
    }),
    range: field.number("For bots: the metres within which it is worth using.", { default: 8, min: 0 }),
  },
  state: {
    ready: field.boolean("For bots: content clears this while using it would do nothing.", { default: true }),
    /** The index of the item's number key, which it keeps while other items come and go. */
    key: field.internal(null, Types.nullable(Types.count)),
  },
});

export const inventory = defineComponent("inventory", {
  about: "It can pick items up, within a budget of cells.",
  settings: {
    cells: field.number("The budget.", { default: 10, min: 0 }),
    throw_range: field.number("Metres that it can throw.", { default: 10, min: 0 }),
    throw_speed: field.number("Metres a second.", { default: 14, min: 1, max: MAX_MISSILE_SPEED }),
  },
});

const by = { by: field.agent("Who did it.") };
export const pickedUp = defineEvent(
  "picked_up",
  "Sent to an item that has been taken. Cancel it, and it is put back.",
  by,
);
export const dropped = defineEvent("dropped", "Sent to an item that has been let go or thrown.", by);
export const thrown = defineEvent("thrown", "Sent to an item that has been thrown, after `dropped`.", by);
export const wielded = defineEvent("wielded", "Sent to an item that has been taken in hand.", by);
export const used = defineEvent("used", "Sent to the item in hand when its button is pressed.", by);
export const using = defineEvent(
  "using",
  "Sent to the item in hand on each later tick for which its button is held.",
  by,
);

export function heldBy(agent: Agent): Agent | null {
  return agent.carried.find(({ slot }) => slot === HAND) ?? null;
}

export function inOffHand(agent: Agent): Agent | null {
  return agent.carried.find(({ slot }) => slot === OFF_HAND) ?? null;
}

export function itemsOf(agent: Agent): Agent[] {
  return agent.carried.filter((held) => held.has(item));
}

/**
 * The item that each number key wields. An item that has no key because it was never picked up, or whose key is taken,
 * gets the first free key.
 */
export function quickSlotsOf(agent: Agent): (Agent | undefined)[] {
  const quick = agent.carried.filter((held) => held.get(item)?.settings.quick && held.slot !== OFF_HAND);
  const slots: (Agent | undefined)[] = new Array(quick.length).fill(undefined);
  const keyless = quick.filter((held) => {
    const { key } = held.need(item).state;
    if (key === null || slots[key]) return true;
    slots[key] = held;
    return false;
  });
  for (const held of keyless) slots[slots.indexOf(undefined)] = held;
  return slots;
}

export function firstQuickItem(agent: Agent): Agent | undefined {
  return quickSlotsOf(agent).find((held) => held);
}

function assignNumberKey(agent: Agent, thing: Agent): void {
  const state = thing.get(item)?.state;
  if (!state) return;
  state.key = null;
  const key = quickSlotsOf(agent).indexOf(thing);
  state.key = key < 0 ? null : key;
}

export function cellsUsedBy(agent: Agent): number {
  return agent.carried.reduce((total, held) => total + (held.get(item)?.settings.cells ?? 0), 0);
}

/**
 * The budget can shrink below what is already carried. An item that takes no cells, such as a key, must fit even then.
 */
export function hasRoomFor(agent: Agent, thing: Agent): boolean {
  const budget = agent.get(inventory)?.settings.cells;
  return budget !== undefined && (thing.get(item)?.settings.cells ?? 0) <= Math.max(0, budget - cellsUsedBy(agent));
}

export function pickUp(agent: Agent, thing: Agent): void {
  if (thing.holder === agent || !hasRoomFor(agent, thing)) return;
  const from = livePositionOf(thing) && copyPositionOf(thing);
  carry(thing, agent, heldBy(agent) ? PACK : HAND);
  assignNumberKey(agent, thing);
  if (!emit(thing, pickedUp, { by: agent }).cancelled || thing.holder !== agent) return;
  release(thing);
  if (from) moveTo(thing, from);
}

export function wield(agent: Agent, thing: Agent): void {
  const held = heldBy(agent);
  if (thing.holder !== agent || !thing.has(item) || thing === held) return;
  if (held) carry(held, agent, PACK);
  carry(thing, agent, HAND);
  emit(thing, wielded, { by: agent });
}

/** A hand that is left empty takes the first quick item. */
export function swapHands(agent: Agent): void {
  const [held, spare] = [heldBy(agent), inOffHand(agent)];
  if (spare) carry(spare, agent, PACK);
  if (held) carry(held, agent, OFF_HAND);
  const next = spare ?? firstQuickItem(agent);
  if (next) wield(agent, next);
}

export function drop(agent: Agent, thing: Agent): void {
  if (thing.holder !== agent || !thing.has(item)) return;
  release(thing);
  emit(thing, dropped, { by: agent });
}

export function throwAt(agent: Agent, thing: Agent, aim: Point): void {
  const arm = agent.get(inventory)?.settings;
  if (!arm) return;
  const from = copyPositionOf(agent);
  drop(agent, thing);
  if (!thing.present || thing.holder) return;
  launch(thing, {
    by: agent,
    facing: bearing(from, aim),
    speed: arm.throw_speed,
    range: Math.min(arm.throw_range, distance(from, aim)),
  });
  emit(thing, thrown, { by: agent });
}
