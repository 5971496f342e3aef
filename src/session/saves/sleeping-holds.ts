// Sets aside (puts to sleep) and restores (wakes) the holds that a missing pack had on components that are still
// defined. A hold is one reason why a component is attached to an agent.

import { HELD_BY_DEFINITION, HELD_BY_TIMED_ATTACH } from "../../engine/runtime/attach.ts";
import type { ComponentType } from "../../engine/runtime/component.ts";
import { agents, components } from "../../engine/runtime/content.ts";
import { isOrphaned } from "../../engine/runtime/prune.ts";
import type {
  DormantData,
  SavedAgent,
  SavedComponent,
  SavedHold,
  SavedTimer,
} from "../../engine/runtime/saved-types.ts";
import { behaviour } from "../../engine/script/behaviours/component.ts";
import { HELD_BY_STATE } from "../../engine/script/behaviours/state-machine.ts";
import { HELD_BY_RULES } from "../../features/modes/mode.ts";
import type { SleepContext } from "./snapshot-access.ts";

const BY_DEFINITION: SavedHold = { by: HELD_BY_DEFINITION, settings: {} };

/** A component that only its agent's definition holds is saved with an empty list of holds. */
function allHolds(component: SavedComponent): SavedHold[] {
  const { holds } = component;
  return holds.length > 0 ? holds : [BY_DEFINITION];
}

/** Whether a hold has no reason to exist in the content, and a missing pack may be the cause. */
function shouldSleep(hold: SavedHold, agent: SavedAgent, type: ComponentType, context: SleepContext): boolean {
  const { content, asleep, rules } = context;
  if (isOrphaned(hold, content)) return true;
  if (asleep.packs.length === 0) return false;
  if (hold.by === HELD_BY_DEFINITION) return !content.get(agents, agent.is).components.has(type);
  if (hold.by === HELD_BY_RULES) return !rules.has(type);
  return (
    hold.by === HELD_BY_STATE &&
    type.id !== behaviour.id &&
    !isAwake(agent, content.get(components, behaviour.id), context)
  );
}

/** Whether anything in the content still holds one of an agent's components. */
export function isAwake(agent: SavedAgent, type: ComponentType, context: SleepContext): boolean {
  const component = agent.components[type.id];
  if (!component) return false;
  if (context.content.get(agents, agent.is).components.has(type) && !agent.lacks.includes(type.id)) return true;
  return allHolds(component).some((hold) => !shouldSleep(hold, agent, type, context));
}

/** Sets aside a missing pack's holds on a component that stays awake. */
export function putHoldsToSleep(agent: SavedAgent, type: ComponentType, context: SleepContext): void {
  const component = agent.components[type.id] as SavedComponent;
  const { holds } = component;
  component.holds = holds.filter((hold) => !shouldSleep(hold, agent, type, context));
  for (const [index, hold] of holds.entries()) {
    if (!shouldSleep(hold, agent, type, context)) continue;
    context.asleep.holds ??= [];
    context.asleep.holds.push({ agent: agent.id, component: type.id, hold, index });
  }
}

/** Whether a timer is the one that would end a hold which is asleep. */
export function endsSleepingHold(timer: SavedTimer, { holds = [] }: DormantData): boolean {
  if ("event" in timer || timer.name !== HELD_BY_TIMED_ATTACH) return false;
  return holds.some(
    ({ agent, component, hold }) =>
      agent === timer.agent && component === timer.component && hold.by === HELD_BY_TIMED_ATTACH,
  );
}

/** Puts a hold back. If its component's other holds have ended meanwhile, the component starts afresh. */
export function wakeHold(agent: SavedAgent, id: string, hold: SavedHold, index: number): void {
  const component = agent.components[id];
  if (!component) {
    if (!agent.lacks.includes(id)) agent.components[id] = { holds: [hold], state: {} };
    return;
  }
  const holds = allHolds(component);
  // Only `attach` can hold a component more than once.
  if (hold.pack === undefined && holds.some(({ by }) => by === hold.by)) return;
  component.holds = [...holds.slice(0, index), hold, ...holds.slice(index)];
}

/**
 * Restores a component. If the agent has gained that component again meanwhile, the new state is kept, and the old
 * holds are added to it.
 */
export function wakeComponent(agent: SavedAgent, id: string, component: SavedComponent): void {
  if (!agent.components[id]) agent.components[id] = component;
  else for (const [index, hold] of allHolds(component).entries()) wakeHold(agent, id, hold, index);
}
