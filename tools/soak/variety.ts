// How often each system and gadget turns up in a generated ship.
import { type Content, components } from "../../src/engine/runtime/content.ts";
import { newGame } from "../../src/session/new-game.ts";
import { defaultJob } from "../../src/session/simulate.ts";

const MIN_SHARE = 1 / 20;

const WANTED = [
  "camera turret terminal fuse_box main_breaker alarm_panel alarm_hub locker railing fuel_drum",
  "vending_machine stove generator sofa",
  "swapper sidestep turncoat crasher reflector decoy smoke_bomb breaching_charge",
  "extinguisher air_tank walkie_talkie torch",
  "deckhand lamplighter bulwark signalman stalker",
].flatMap((names) => names.split(" "));

/** For each, the share of the typical job's ships that have one aboard, loose, carried or in a container. */
export function sharesOver(content: Content, seeds: number): Map<string, number> {
  const container = content.get(components, "base:container");
  const ships = Array.from({ length: seeds }, (_, index) => {
    const { agents } = newGame(content, { ...defaultJob(content), seed: index + 1, crew: [] }).world;
    return agents.flatMap((agent) => [agent.definition.id, agent.get(container)?.state.holds ?? []].flat());
  });
  return new Map(WANTED.map((name) => [name, ships.filter((ship) => ship.includes(`base:${name}`)).length / seeds]));
}

export function soakVariety(content: Content): boolean {
  const shares = [...sharesOver(content, 400)].sort(([, a], [, b]) => a - b);
  console.log(shares.map(([name, share]) => `${name} ${Math.round(share * 100)}%`).join(", "));
  return shares.every(([, share]) => share >= MIN_SHARE);
}
