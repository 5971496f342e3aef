import { join } from "node:path";
import type { Command } from "commander";
import { Desk } from "../server/dev/desk.ts";
import { HOME, readPacks } from "../server/packs.ts";
import { siteOf } from "../server/site.ts";
import { gameLoader } from "../session/loader.ts";
import { CLIENT, checkAloud, checkBeforeServing, type ServeOptions, serve, withServing } from "./serve.ts";

/** The page has its turn at the processor first. */
const REPORT_AFTER_MS = 400;

async function dev(named: string[], options: ServeOptions): Promise<void> {
  const mods = [...(options.mod ?? []), ...named];
  const loader = gameLoader();
  const desk = new Desk(readPacks(mods));
  checkBeforeServing(loader, desk.sources);
  const report = () => {
    const { loaded, leftOut } = checkAloud(loader, desk.sources);
    console.log(loaded.content && leftOut.size === 0 ? "Reloaded." : "The game keeps the last content that loaded.");
  };
  let timer: NodeJS.Timeout | undefined;
  const stop = await desk.watch([join(HOME, "content"), ...mods], () => {
    clearTimeout(timer);
    timer = setTimeout(report, REPORT_AFTER_MS);
  });
  const site = siteOf(CLIENT, () => desk.sources);
  await serve((request, response) => desk.answer(request, response) || site(request, response), options).catch(
    async (error) => {
      await stop();
      throw error;
    },
  );
}

export function addDevCommand(program: Command): void {
  withServing(program.command("dev"))
    .description("serve the game with hot reload and the workshop (F1)")
    .argument("[mod...]", "the folders of the mods that you are working on")
    .action(dev);
}
