import { type Command, Option } from "commander";
import type { Content } from "../engine/runtime/content.ts";
import { generateLayout } from "../features/levels/build.ts";
import { type LevelLayout, layoutHash } from "../features/levels/generation/level-layout.ts";
import { levels } from "../features/levels/level.ts";
import { modes } from "../features/modes/mode.ts";
import { contracts } from "../heist/contracts/contract.ts";
import { defaultJob } from "../session/simulate.ts";
import { type CommonOptions, parseSeed, print, requirePacks, resolveFullName, withJson, withMods } from "./common.ts";
import { mapAsSvg } from "./map-svg.ts";
import { mapAsText } from "./map-text.ts";

interface MapOptions extends CommonOptions {
  readonly seed: number;
  readonly level?: string;
  readonly contract?: string;
  readonly svg?: boolean;
}

function layoutFor(content: Content, { seed, level, contract: typed }: MapOptions): LevelLayout {
  if (level !== undefined)
    return generateLayout(content, resolveFullName(content, levels, level), seed, undefined, console.error);
  const job = defaultJob(content);
  const id = typed === undefined ? job.contract : resolveFullName(content, contracts, typed);
  if (id === undefined) return generateLayout(content, content.get(modes, job.mode).level, seed);
  const contract = content.get(contracts, id);
  return generateLayout(content, contract.level, contract.seed ?? seed, contract.place, console.error);
}

export function addMapCommand(program: Command): void {
  withMods(withJson(program.command("map")))
    .description("draw the level that a seed makes")
    .requiredOption("--seed <number>", "what it is made from", parseSeed)
    .option("--level <name>", "which level (default: that of the contract that `sim` plays)")
    .addOption(new Option("--contract <name>", "this contract's level, with its prizes").conflicts("level"))
    .addOption(new Option("--svg", "draw it as SVG, not text").conflicts("json"))
    .action(async (options: MapOptions) => {
      const { content } = await requirePacks(options);
      const layout = layoutFor(content, options);
      const { width, height, rooms } = layout;
      const drawing = (options.svg ? mapAsSvg : mapAsText)(content, layout);
      print(options, { layoutHash: layoutHash(layout), width, height, rooms: rooms.length }, drawing);
    });
}
