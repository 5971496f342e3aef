// Sets aside (puts to sleep) and restores (wakes) the holds that a missing pack had on components that are still
// defined. A hold is one reason why a component is attached to an agent.
import { RULED } from "../../features/modes/mode.ts";
import { DEFINITION, TIMED } from "../../runtime/attach.ts";
import type { ComponentType } from "../../runtime/component.ts";
import { agents, components } from "../../runtime/content.ts";
import { isOrphaned } from "../../runtime/prune.ts";
import type { Asleep, SavedAgent, SavedComponent, SavedHold, SavedTimer } from "../../runtime/saved.ts";
import { behaviour } from "../../script/behaviours/component.ts";
import { GRANTED } from "../../script/behaviours/machine.ts";
import { holdsOf, type Night } from "./parts.ts";

const BY_DEFINITION: SavedHold = { by: DEFINITION, settings: {} };

/** A component that only its agent's definition holds is saved with an empty list of holds. */
function allHolds(component: SavedComponent): SavedHold[] {
  const holds = holdsOf(component);
  return holds.length > 0 ? holds : [BY_DEFINITION];
}

/** Whether a hold has no reason to exist in the content, and a missing pack may be the cause. */
function sleeps(hold: SavedHold, agent: SavedAgent, type: ComponentType, night: Night): boolean {
  const { content, asleep, rules } = night;
  if (isOrphaned(hold, content)) return true;
  if (asleep.packs.length === 0) return false;
  if (hold.by === DEFINITION) return !content.get(agents, agent.is).parts.has(type);
  if (hold.by === RULED) return !rules.has(type);
  return (
    hold.by === GRANTED && type.id !== behaviour.id && !isAwake(agent, content.get(components, behaviour.id), night)
  );
}

/** Whether anything in the content still holds one of an agent's components. */
export function isAwake(agent: SavedAgent, type: ComponentType, night: Night): boolean {
  const component = agent.components[type.id];
  if (!component) return false;
  if (night.content.get(agents, agent.is).parts.has(type) && !agent.lacks.includes(type.id)) return true;
  return allHolds(component).some((hold) => !sleeps(hold, agent, type, night));
}

/** Sets aside a missing pack's holds on a component that stays awake. */
export function lullHolds(agent: SavedAgent, type: ComponentType, night: Night): void {
  const component = agent.components[type.id] as SavedComponent;
  const holds = holdsOf(component);
  component.holds = holds.filter((hold) => !sleeps(hold, agent, type, night));
  for (const [index, hold] of holds.entries()) {
    if (!sleeps(hold, agent, type, night)) continue;
    night.asleep.holds ??= [];
    night.asleep.holds.push({ agent: agent.id, component: type.id, hold, index });
  }
}

/** Whether a timer is the one that would end a hold which is asleep. */
export function endsSleepingHold(timer: SavedTimer, { holds = [] }: Asleep): boolean {
  if ("event" in timer || timer.name !== TIMED) return false;
  return holds.some(
    ({ agent, component, hold }) => agent === timer.agent && component === timer.component && hold.by === TIMED,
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
