import { writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { TICKS_PER_SECOND } from "../engine/core/time.ts";
import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { hashGame } from "../engine/runtime/hash-game.ts";
import { readWithoutEffects } from "../engine/script/frame.ts";
import { skins } from "../features/looks/skins.ts";
import { modes } from "../features/modes/mode.ts";
import { MAX_SEATS } from "../features/modes/seats.ts";
import { botStyles } from "../heist/bots/styles.ts";
import { contracts } from "../heist/contracts/contract.ts";
import { goalsIn } from "../heist/contracts/job.ts";
import { evaluateDisplay } from "../session/evaluate-display.ts";
import type { Save } from "../session/saves/save.ts";
import { type BotRunOptions, defaultJob, type SimulationResult, simulate, simulateFrom } from "../session/simulate.ts";
import {
  CliError,
  type CommonOptions,
  integerParser,
  parseSeed,
  pluralize,
  print,
  printError,
  requirePacks,
  resolveFullName,
  withJson,
  withMods,
} from "./common.ts";
import { readSaveFile, warnOfMissingPacks, withSaveFile, writeSaveFile } from "./save-files.ts";

interface Options extends CommonOptions {
  readonly seed: number;
  readonly crew: number;
  readonly bot: string;
  readonly ticks?: number;
  readonly contract?: string;
  readonly mode?: string;
  readonly record?: string;
  readonly save?: string;
  readonly load?: string;
}

/** The bots change skins once a second, so that the faults in every skin's expressions are found. */
function evaluateDisplayInSkins(game: Game): void {
  const names = [...game.content.all(skins).keys(), ""];
  const turn = Math.floor(game.tick / TICKS_PER_SECOND);
  if (names.length > 1)
    for (const seat of game.seats.keys()) game.skins.set(seat, names[(turn + seat - 1) % names.length] ?? "");
  evaluateDisplay(game);
  game.skins.clear();
}

function runOptionsOf(content: Content, { bot, ticks, record }: Options): BotRunOptions {
  return {
    style: resolveFullName(content, botStyles, bot),
    ticks,
    record: record !== undefined,
    onLog: printError,
    afterTick: evaluateDisplayInSkins,
  };
}

async function playNew(options: Options): Promise<SimulationResult> {
  const { content } = await requirePacks(options);
  const { seed, crew } = options;
  const job = defaultJob(content, options.mode && resolveFullName(content, modes, options.mode));
  const contract = options.contract ? resolveFullName(content, contracts, options.contract) : job.contract;
  const { seats } = content.get(modes, job.mode);
  if (crew > seats)
    throw new CliError(
      `--crew is ${crew}, but the mode ${job.mode} has ${pluralize(seats, "seat")}. A mode sets that with \`seats\`.`,
      2,
    );
  return simulate(content, { ...runOptionsOf(content, options), ...job, contract, seed, crew });
}

async function playFromSave(file: string, save: Save, options: Options): Promise<SimulationResult> {
  const { content } = await requirePacks({ ...options, storedOptions: save.options }, save.packs);
  warnOfMissingPacks(save, content);
  return withSaveFile("load", file, () => simulateFrom(content, save, runOptionsOf(content, options)));
}

async function sim(options: Options): Promise<void> {
  const { load, save, record } = options;
  const from = load === undefined ? undefined : { file: load, save: readSaveFile(load) };
  const { game, ticks, outcome, loot, faults, recorder } = from
    ? await playFromSave(from.file, from.save, options)
    : await playNew(options);
  if (save !== undefined) writeSaveFile(save, game, from?.save);
  if (record !== undefined) writeFileSync(record, JSON.stringify(recorder?.recording()));
  for (const fault of new Set(faults)) printError(`fault: ${fault}`);
  const goals = outcome === "unfinished" ? readWithoutEffects(game.world, () => goalsIn(game.world), []) : [];
  for (const { name, met, optional } of goals) if (!met && !optional) printError(`goal not met: ${name}`);
  const hash = hashGame(game);
  const words = `${outcome} after ${ticks} ticks (${Math.round(ticks / TICKS_PER_SECOND)} s), with ${loot} in loot and ${pluralize(faults.length, "fault")}. Hash ${hash}.`;
  print(options, { outcome, ticks, hash, loot, faults: faults.length }, words);
  process.exitCode = faults.length > 0 ? 1 : 0;
}

export function addSimCommand(program: Command): void {
  withMods(withJson(program.command("sim")))
    .description("have bots play a heist, with no screen")
    .option("--seed <n>", "which ship", parseSeed, 1)
    .option("--crew <n>", "how many bots, up to the mode's seats", integerParser(1, MAX_SEATS), 1)
    .option("--contract <name>", "which contract (default: the mode's typical job)")
    .option("--mode <name>", "which mode (default: the first that has a typical job)")
    .option("--bot <style>", "how they play: sneak, fight, rush or any other name from `bots`", "base:sneak")
    .option(
      "--ticks <n>",
      "give up after this many (default: as long as the mode lasts)",
      integerParser(0, Number.MAX_SAFE_INTEGER),
    )
    .option("--record <file>", "save a recording, for `replay`")
    .option("--save <file>", "write a save when the run ends")
    .addOption(
      new Option("--load <file>", "carry on from a save, with its bundled packs, its options and these mods").conflicts(
        ["seed", "crew", "contract", "mode"],
      ),
    )
    .action(sim);
}
