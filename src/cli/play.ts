import type { Command } from "commander";
import { didYouMean } from "../engine/script/content-error.ts";
import { createSiteHandler } from "../server/site.ts";
import { CliError, openPacks } from "./common.ts";
import { CLIENT_FOLDER, checkBeforeServing, type ServeOptions, serve, withServing } from "./serving.ts";

/** `play` is the default command, so it receives any argument that is not a command's name. */
function rejectExtraArguments({ args: [word], parent }: Command): void {
  if (word === undefined) return;
  const names = parent?.commands.map((command) => command.name()) ?? [];
  throw new CliError(`\`${word}\` is not a command, and a mod's folder goes after --mod.${didYouMean(word, names)}`, 2);
}

async function play(options: ServeOptions, command: Command): Promise<void> {
  rejectExtraArguments(command);
  const packs = await openPacks(options);
  const { loader, sources } = packs;
  checkBeforeServing(loader, sources);
  await serve(
    createSiteHandler(CLIENT_FOLDER, () => sources),
    packs,
    options,
  );
}

export function addPlayCommand(program: Command): void {
  withServing(program.command("play", { isDefault: true }))
    .description("serve the game, and open it in a browser")
    .allowExcessArguments()
    .action(play);
}
