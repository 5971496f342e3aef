// Games that are the same in every run. Their hashes and their pictures show that a refactoring has changed nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { travelTo } from "../src/features/travel/index.ts";
import { PACKAGE_ROOT, readPack } from "../src/server/packs.ts";
import { readSave } from "../src/session/saves/file.ts";
import { openSave } from "../src/session/saves/open.ts";
import { simulate } from "../src/session/simulate.ts";
import { contentOf, runTicks } from "./support.ts";

const packs = ["mods/scrap_isles", "bundled/off_duty", "bundled/station"].map((folder) => join(PACKAGE_ROOT, folder));
const content = contentOf(...packs.map(readPack));

const byBots = (run) => simulate(content, { mode: "base:heist", seed: 3, crew: 2, style: "sneak", ...run }).game;

function atTheStation() {
  const save = readSave(readFileSync(join(PACKAGE_ROOT, "test/session/saves/fixtures/cruiser-with-station.hulljack")));
  const game = openSave(content, save);
  travelTo(game, { level: "base:hideout", seed: 1 });
  runTicks(game, 200);
  return game;
}

export const REFERENCE_GAMES = {
  ship: () => byBots({ contract: "base:core_job", ticks: 400 }),
  fight: () => byBots({ contract: "base:relic_job", style: "fight", crew: 4, ticks: 1085 }),
  derelict: () => byBots({ contract: "base:wreck_job", ticks: 1200 }),
  zone: () => byBots({ contract: "base:zone_job", ticks: 600 }),
  board: () => byBots({ mode: "scrap_isles:skirmish", crew: 1, ticks: 100 }),
  station: atTheStation,
};
