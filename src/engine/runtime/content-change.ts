// Notifies agents after a game has been restored into changed content. An agent in a stored world cannot receive
// events, so each notice is a timer, which is saved and travels with its agent until it can be delivered.
import type { Agent } from "./agent.ts";
import { startComponent, startIdleTimers } from "./attach.ts";
import type { Component } from "./component.ts";
import { emit, emitToComponents } from "./dispatch.ts";
import { contentChanged, spawned } from "./event.ts";
import { updateModifiers } from "./modifiers.ts";
import { DelayedEvent, isTimerRunning, scheduleEventAt, startTimer, stopTimer } from "./timers.ts";
import type { World } from "./world.ts";

/**
 * Names the timer that marks a component which a content change added to an agent, and which has not yet received
 * `spawned`.
 */
export const ADDED_TIMER = "$added";

export function markAdded(component: Component): void {
  startIdleTimers(component);
  startTimer(component, ADDED_TIMER, 1);
}

/**
 * Sends `spawned` to the components that were added to an agent, and starts them. `due` is an added component whose
 * timer has just fired.
 */
export function announceAdded(agent: Agent, due?: Component): void {
  const added = agent.components.filter((component) => component === due || isTimerRunning(component, ADDED_TIMER));
  if (added.length === 0) return;
  for (const component of added) stopTimer(component, ADDED_TIMER);
  emitToComponents(agent, added, spawned);
  for (const component of added) if (component.holds.length > 0) startComponent(component);
}

function pendingNotice(agent: Agent): DelayedEvent | undefined {
  return [...(agent.delayedEvents ?? [])].find(({ event }) => event === contentChanged);
}

/** Queues `content_changed` for a world's root, and for each agent for which some handler could receive it. */
export function queueContentChanged(world: World): void {
  for (const agent of world.agents) {
    const { own, remote } = agent.archetype.routeOf(contentChanged);
    if ((agent === world.root || own.length > 0 || remote) && !pendingNotice(agent))
      scheduleEventAt(world.tick + 1, new DelayedEvent(agent, contentChanged, {}));
  }
}

export function awaitsContentChanged(world: World): boolean {
  return pendingNotice(world.root) !== undefined;
}

/** Delivers all the queued notices of the running world immediately, before anything else happens in it. */
export function deliverContentChanged(world: World): void {
  const { game } = world;
  const agents = [...world.agents];
  // A restore does not report script errors in modifiers, and the changed content may have introduced one.
  for (const agent of agents)
    if (agent.archetype.modifierIndexes.length > 0 || agent.carried.length > 0) updateModifiers(agent);
  for (const agent of agents) game.runChain(announceAdded, agent);
  for (const agent of agents) {
    const notice = pendingNotice(agent);
    if (!notice) continue;
    world.timers.stop(notice);
    agent.delayedEvents?.delete(notice);
    game.runChain(() => emit(agent, contentChanged));
  }
}
