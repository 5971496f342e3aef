// Takes the crew from one level to another.
import type { TieredPoint } from "../../engine/core/point.ts";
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
import { scriptRandom } from "../../engine/script/expressions/built-in-functions.ts";
import type { Feature } from "../../engine/script/feature.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatFileLine, type SourceLocation } from "../../engine/script/yaml-node.ts";
import { firstFreeCell } from "../../engine/space/cells.ts";
import { moveTo } from "../../engine/space/position.ts";
import { pilot } from "../controls/pilot.ts";
import { createCells, createLayoutAgents, generateLayout } from "../levels/build.ts";
import type { PlacementRequests } from "../levels/generation/level-layout.ts";
import { type LevelDefinition, levels } from "../levels/level.ts";
import { adaptWorld } from "../modes/adapt.ts";
import { applyRules } from "../modes/mode.ts";

export const site = defineComponent("site", {
  about: "On `world`: which level this is.",
  state: {
    level: field.ref("levels", "The level.", { readOnly: true }),
    seed: field.number("The seed that it was made from.", { readOnly: true }),
    starts: field.list(field.point("Where the crew arrives.")),
  },
});

/** The level that a world was generated from. A test's room has none. */
export function levelOf({ root, game }: World): LevelDefinition | undefined {
  return game.content.all(levels).get(root.get(site)?.state.level ?? "");
}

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
  /** What a contract places in the level. If this is given, the level is always generated anew. */
  readonly wanted?: PlacementRequests;
  /** Generate the level anew, even if its world is stored. */
  readonly afresh?: boolean;
  /** Runs after a new world's agents have been created, and before any of them has received `spawned`. */
  prepare?(world: World, placed: ReadonlyMap<string, Agent>): void;
}

/** Where the crew member with this index, counted from 0, enters a world. */
export function startPositionFor(world: World, index: number): TieredPoint {
  const starts = world.root.get(site)?.state.starts ?? [];
  return starts[index % starts.length] ?? firstFreeCell(world);
}

function bringIn(world: World, crew: readonly Agent[]): void {
  switchWorld(world, crew);
  for (const [index, agent] of crew.entries()) if (!agent.holder) moveTo(agent, startPositionFor(world, index));
}

function buildWorld(game: Game, { level, seed, wanted, prepare }: TravelDestination, crew: readonly Agent[]): void {
  const layout = generateLayout(game.content, level, seed, wanted);
  // A stored world can be found again only if it has its level's name.
  const name = game.content.get(levels, level).stays && !wanted ? level : `${level} ${game.nextId}`;
  const world = openWorld(game, name, seed, (empty) => createCells(empty, layout));
  attach(world.root, site, { state: { level, seed, starts: layout.starts } });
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
  const crew = from ? [...new Set([...from.having(pilot), ...from.having(companion)])] : [];
  const stored = destination.wanted ? undefined : game.worlds.get(destination.level);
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
  components: [site, companion],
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
