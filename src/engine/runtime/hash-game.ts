// Hashes a game's state. The hash covers everything in a snapshot except the seats' skins. It reads the live game
// directly, which is many times faster.
import { Hasher } from "../core/hash.ts";
import { sortedByKey } from "../core/order.ts";
import { Agent } from "./agent.ts";
import { DEFINITION_HOLDS, isHeldOnlyByDefinition } from "./attach.ts";
import type { Game } from "./game.ts";
import { snapshotHeader } from "./snapshot.ts";
import { type AgentTable, type FieldValues, TextMap, type Value } from "./value.ts";
import type { World } from "./world.ts";

function addTable(hasher: Hasher, table: AgentTable): void {
  for (const [agent, item] of table) {
    if (agent.life === "gone") continue;
    hasher.addNumber(agent.id);
    addValue(hasher, item);
  }
  hasher.mark("end");
}

/**
 * Handles the primitive values that make up nearly all state, and stays small so that JavaScript engines can inline it.
 */
function addValue(hasher: Hasher, value: Value): void {
  if (typeof value === "number") hasher.addNumber(value);
  else if (typeof value === "object" && value !== null) addObject(hasher, value);
  else hasher.add(value);
}

function addObject(hasher: Hasher, value: Value & object): void {
  if (Array.isArray(value)) {
    for (const item of value) addValue(hasher, item);
    hasher.mark("end");
  } else if (value instanceof Agent) {
    if (value.life === "gone") hasher.add(null);
    else hasher.addNumber(value.id);
  } else if (value instanceof TextMap) {
    for (const [key, item] of value.sortedEntries()) {
      hasher.addText(key);
      addValue(hasher, item);
    }
    hasher.mark("end");
  } else if (value instanceof Map) {
    addTable(hasher, value);
  } else {
    for (const name in value) {
      hasher.addText(name);
      addValue(hasher, (value as FieldValues)[name] as Value);
    }
    hasher.mark("end");
  }
}

function addAgent(hasher: Hasher, agent: Agent): void {
  hasher.addNumber(agent.id);
  hasher.addText(agent.definition.id);
  hasher.addText(agent.archetype.signature);
  if (agent.slot !== "") hasher.addText(agent.slot);
  addObject(hasher, agent.carried);
  for (const { holds, state } of agent.components) {
    if (holds !== DEFINITION_HOLDS && !isHeldOnlyByDefinition(holds)) {
      for (const { by, settings, pack } of holds) {
        hasher.addText(by);
        if (pack !== undefined) hasher.addText(pack);
        addObject(hasher, settings);
      }
    }
    hasher.mark("state");
    // The type says which fields there are, so their names need no hashing.
    for (const name in state) addValue(hasher, state[name] as Value);
  }
}

function addWorld(hasher: Hasher, world: World): void {
  hasher.add([world.name, world.seed, world.tick, world.root.id]);
  for (const [name, { state }] of sortedByKey(world.streams)) hasher.add([name, state.toString(16)]);
  for (const resource of world.game.content.resources)
    hasher.add((resource.hash ?? resource.save)?.(world.resource(resource), world) ?? null);
  for (const agent of world.agents) addAgent(hasher, agent);
  hasher.mark("end");
  for (const { due, timer } of world.timers.pending()) {
    hasher.addNumber(due);
    hasher.addNumber(timer.agent.id);
    hasher.addText("event" in timer ? timer.event.id : timer.component.type.id);
    addValue(hasher, "event" in timer ? timer.fields : timer.name);
  }
  hasher.mark("end");
}

/** Two games with the same content and the same hash have the same future. Call this only between ticks. */
export function hashGame(game: Game): string {
  const hasher = new Hasher();
  hasher.add(snapshotHeader(game));
  hasher.add(game.asleep ?? null);
  for (const world of game.worlds.values()) addWorld(hasher, world);
  return hasher.finish();
}
