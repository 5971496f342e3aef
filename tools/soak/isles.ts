// Scrap Isles: its islands, its enemy against itself and against a plainer one, and its whole voyage.
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import { attach } from "../../src/engine/runtime/attach.ts";
import { type Content, components } from "../../src/engine/runtime/content.ts";
import { Game } from "../../src/engine/runtime/game.ts";
import type { FieldValues } from "../../src/engine/runtime/value.ts";
import { copyPositionOf } from "../../src/engine/space/position.ts";
import { piece } from "../../src/features/boards/piece.ts";
import { cheapestWalk } from "../../src/features/boards/walking.ts";
import { travelTo } from "../../src/features/travel/index.ts";
import { readPack, readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { simulate } from "../../src/session/simulate.ts";
import { soundContent } from "../fuzz/packs.ts";

const ISLANDS = 1000;
const BATTLES = Number(process.env.SEEDS ?? 100);
const VOYAGES = 5;
const LEVELS = ["isle", "driftwood_key", "barrel_bay", "gull_rock", "smugglers_cove"];
const DRAWN_LEVELS = ["lighthouse", "fort_rust", "anchor_atoll"];
const MINUTE = 60 * TICKS_PER_SECOND;

function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The mod, with these minds for the blue team and the red. */
export function islesWith(minds: readonly string[] = ["tactician", "tactician"]): Content {
  const patches = { patches: { components: { skirmish: { settings: { minds: { default: minds } } } } } };
  const files = [
    { path: "mod.yaml", text: "id: minds\ndepends: { scrap_isles: ^1.0.0 }" },
    { path: "minds.json", text: JSON.stringify(patches) },
  ];
  return soundContent(gameLoader().load([...readPacks([]), readPack("mods/scrap_isles"), { root: "minds", files }]));
}

/** It goes by the rules that robots walk by, apart from the generator's own check. No base climbs less than a plain piece. */
export function teamsCanMeet(content: Content, level: string, seed: number): boolean {
  const game = new Game(content, seed);
  travelTo(game, { level: `scrap_isles:${level}`, seed });
  const [blue = [], red = []] = ["blue", "red"].map((team) => game.world.ofKind(`scrap_isles:${team}_zone`));
  const [walker] = blue;
  if (!walker || blue.length < 5 || red.length < 5) return false;
  attach(walker, piece);
  return [...blue, ...red].every((cell) => cheapestWalk(walker, copyPositionOf(walker), copyPositionOf(cell)));
}

export function skirmish(content: Content, seed: number) {
  const job = { mode: "scrap_isles:skirmish", crew: 1, style: "sneak", ticks: 20 * MINUTE } as const;
  const { outcome, faults, game } = simulate(content, { ...job, seed });
  const robot = content.get(components, "scrap_isles:robot");
  const teams = game.world
    .having(robot)
    .flatMap((agent) => (agent.holder ? [] : [(agent.need(robot).state as FieldValues).team]));
  return { outcome, faults, ticks: game.tick, byDusk: new Set(teams).size > 1 };
}

function tally(
  title: string,
  runs: readonly ReturnType<typeof skirmish>[],
  won: (outcome: string, index: number) => boolean,
) {
  const wins = runs.filter(({ outcome }, index) => won(outcome, index)).length;
  const troubles = runs.flatMap(({ outcome, faults }, index) =>
    [...faults, ...(outcome === "unfinished" ? ["it does not end"] : [])].map((line) => `  seed ${index + 1}: ${line}`),
  );
  const median = runs.map(({ ticks }) => ticks / TICKS_PER_SECOND).sort((a, b) => a - b)[runs.length >> 1] ?? 0;
  const dusks = runs.filter(({ byDusk }) => byDusk).length;
  console.log(
    [
      `${title}: ${wins} of ${runs.length}. The median takes ${Math.round(median)} s, and dusk ends ${dusks}.`,
      ...troubles,
    ].join("\n"),
  );
  return troubles.length === 0 ? wins / runs.length : Number.NaN;
}

export function soakIsles(): boolean {
  const content = islesWith();
  const parted = [...LEVELS, ...DRAWN_LEVELS].flatMap((level) => {
    const tried = seeds(LEVELS.includes(level) ? ISLANDS : 1);
    const failed = tried.filter((seed) => !teamsCanMeet(content, level, seed));
    console.log(`${level}: the teams can meet on ${tried.length - failed.length} of ${tried.length}.`);
    return failed;
  });
  const mirrored = seeds(BATTLES).map((seed) => skirmish(content, seed));
  const blue = tally("Against itself, blue wins", mirrored, (outcome) => outcome === "blue");
  // The two minds change teams from seed to seed.
  const pairings = [islesWith(["tactician", "brawler"]), islesWith(["brawler", "tactician"])];
  const unequal = seeds(BATTLES).map((seed, index) => skirmish(pairings[index % 2] as Content, seed));
  const clever = tally(
    "Against a brawler, it wins",
    unequal,
    (outcome, index) => outcome === (index % 2 ? "red" : "blue"),
  );
  const voyages = seeds(VOYAGES).map((seed) => {
    const job = { mode: "scrap_isles:scrap_isles", crew: 1, style: "sneak", ticks: 120 * MINUTE } as const;
    const { outcome, faults, game } = simulate(content, { ...job, seed });
    console.log(
      [`Voyage ${seed}: ${outcome} after ${Math.round(game.tick / MINUTE)} minutes.`, ...faults].join("\n  "),
    );
    return outcome === "won" && faults.length === 0;
  });
  return parted.length === 0 && blue >= 0.35 && blue <= 0.65 && clever >= 0.65 && voyages.every(Boolean);
}
