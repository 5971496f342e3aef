import type { Command } from "commander";
import { advice } from "../script/mistake.ts";
import { readOwnWords } from "../server/own-words.ts";
import { siteOf } from "../server/site.ts";
import { gameLoader } from "../session/loader.ts";
import { Refusal } from "./common.ts";
import { readWithDependencies } from "./dependencies.ts";
import { CLIENT, checkBeforeServing, type ServeOptions, serve, withServing } from "./serving.ts";

/** `play` is the default command, so it receives any argument that is not a command's name. */
function refuseWords({ args: [word], parent }: Command): void {
  if (word === undefined) return;
  const names = parent?.commands.map((command) => command.name()) ?? [];
  throw new Refusal(`\`${word}\` is not a command, and a mod's folder goes after --mod.${advice(word, names)}`, 2);
}

async function play(options: ServeOptions, command: Command): Promise<void> {
  refuseWords(command);
  const sources = readWithDependencies(options.mod ?? []);
  checkBeforeServing(gameLoader(readOwnWords()), sources);
  await serve(
    siteOf(CLIENT, () => sources),
    sources,
    options,
  );
}

export function addPlayCommand(program: Command): void {
  withServing(program.command("play", { isDefault: true }))
    .description("serve the game, and open it in a browser")
    .allowExcessArguments()
    .action(play);
}
