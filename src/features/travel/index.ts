import type { Agent } from "../../engine/runtime/agent.ts";
import { attach } from "../../engine/runtime/attach.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { announceAgent } from "../../engine/runtime/spawn.ts";
import { discardWorld, openWorld, switchWorld } from "../../engine/runtime/travel.ts";
import type { World } from "../../engine/runtime/world.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { scriptRandom } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatFileLine, type SourceLocation } from "../../engine/script/yaml-node.ts";
import { moveTo } from "../../engine/space/position.ts";
import { charactersIn } from "../controls/control-links.ts";
import { createCells, createLayoutAgents, generateLayout } from "../levels/build.ts";
import { exploredGround } from "../levels/explored-ground.ts";
import type { PlacementRequests } from "../levels/generation/level-layout.ts";
import { levels } from "../levels/level.ts";
import { site, startPositionFor } from "../levels/site.ts";
import { darkOutside } from "../light/index.ts";
import { adaptWorld } from "../modes/adapt.ts";
import { applyRules } from "../modes/mode.ts";

export const companion = defineComponent("companion", {
  about: "It has no player, but travels with the crew, and hears `arrived` as they do.",
});

export const arrived = defineEvent(
  "arrived",
  "Sent to each of the crew on coming into a level, and then to `world`.",
  {},
);

export interface TravelDestination {
  readonly level: string;
  readonly seed: number;
  /** The agents that must be placed in the level. If this is given, the level is always generated anew. */
  readonly requests?: PlacementRequests;
  /** Generate the level anew, even if its world is stored. */
  readonly afresh?: boolean;
  /** Runs after a new world's agents have been created, and before any of them has received `spawned`. */
  prepare?(world: World, placed: ReadonlyMap<string, Agent>): void;
}

function bringIn(world: World, crew: readonly Agent[]): void {
  switchWorld(world, crew);
  for (const [index, agent] of crew.entries()) if (!agent.holder) moveTo(agent, startPositionFor(world, index));
}

function buildWorld(game: Game, { level, seed, requests, prepare }: TravelDestination, crew: readonly Agent[]): void {
  const layout = generateLayout(game.content, level, seed, requests);
  // A stored world can be found again only if it has its level's name.
  const name = game.content.get(levels, level).stays && !requests ? level : `${level} ${game.nextId}`;
  const world = openWorld(game, name, seed, (empty) => createCells(empty, layout));
  attach(world.root, site, { state: { level, seed, starts: layout.starts } });
  if (layout.hasOpenGround) {
    attach(world.root, exploredGround);
    attach(world.root, darkOutside);
  }
  bringIn(world, crew);
  const { placed, fresh } = createLayoutAgents(world, layout);
  prepare?.(world, placed);
  applyRules(world);
  for (const agent of [game.campaign, world.root, ...fresh]) game.runChain(() => announceAgent(agent));
}

/**
 * Takes the crew to a level. Call it only between ticks. A level that `stays` is found as it was left. Throws a
 * `ScriptError` if the level cannot be generated.
 */
export function travelTo(game: Game, destination: TravelDestination): void {
  const from = game.worlds.size > 0 ? game.world : undefined;
  const crew = from ? [...new Set([...charactersIn(from), ...from.having(companion)])] : [];
  const stored = destination.requests ? undefined : game.worlds.get(destination.level);
  if (stored && !destination.afresh) bringIn(stored, crew);
  else buildWorld(game, destination, crew);
  if (stored && stored !== game.world) discardWorld(stored);
  if (from && from !== game.world && from.name !== from.root.get(site)?.state.level) discardWorld(from);
  adaptWorld(game.world);
  for (const agent of [...crew, game.world.root]) game.runChain(() => emit(agent, arrived));
}

const SEEDS = 1_000_000;

export function seedFor(given: number | undefined, frame: ScriptFrame, at: SourceLocation): number {
  return given === undefined ? scriptRandom(frame, at).below(SEEDS) : Math.floor(given);
}

export const travelFeature: Feature = {
  components: [companion],
  events: [arrived],
  actions: [
    defineAction("travel", {
      about: "At the end of this tick, takes the crew and all they hold to a level.",
      takes: {
        to: argumentField.name("levels", "The level. One that `stays` is found as it was left."),
        seed: argumentField.maybe(field.number("What a new level is made from. Left out, one is drawn.")),
        afresh: field.boolean("Make it anew, even if it `stays`."),
      },
      short: "to",
      run({ to, seed, afresh }, frame, at) {
        const { game } = frame.world;
        const destination = { level: to, afresh, seed: seedFor(seed, frame, at) };
        game.pendingTravel = { where: formatFileLine(at), go: () => travelTo(game, destination) };
      },
    }),
  ],
};
