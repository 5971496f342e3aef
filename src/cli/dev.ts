import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import type { Command } from "commander";
import type { Loaded, Loader } from "../packs/load.ts";
import { Desk } from "../server/dev/desk.ts";
import { readOwnWords } from "../server/own-words.ts";
import { locate } from "../server/packs.ts";
import type { Rooms } from "../server/rooms/host.ts";
import { SCHEMA_FOLDER, writeSchemas } from "../server/schemas.ts";
import { siteOf } from "../server/site.ts";
import { gameLoader } from "../session/loader.ts";
import { readWithDependencies } from "./dependencies.ts";
import { CLIENT, checkAloud, checkBeforeServing, type ServeOptions, serve, withServing } from "./serving.ts";

/** The terminal's report waits this long after a change, so that the page gets the processor first. */
const REPORT_AFTER_MS = 400;

/**
 * Rewrites the editor schemas of the mods that use them, so that the editor completes a name as soon as it is defined.
 */
function refreshSchemas({ writable }: Desk, { vocabulary }: Loader, { content }: Loaded): void {
  for (const { root, files } of writable.values()) {
    const wanted =
      existsSync(join(root, SCHEMA_FOLDER)) || files.some(({ text }) => text.includes(`${SCHEMA_FOLDER}/`));
    try {
      if (content && wanted) writeSchemas(root, vocabulary, content);
    } catch (error) {
      console.error(`The editor's schemas were not written: ${(error as Error).message}`);
    }
  }
}

async function dev(named: string[], options: ServeOptions): Promise<void> {
  const mods = [...(options.mod ?? []), ...named].map(locate);
  const loader = gameLoader(readOwnWords());
  const sources = readWithDependencies(mods);
  const unnamed = sources.slice(0, sources.length - mods.length).map(({ root }) => root);
  const desk = new Desk(loader, sources, unnamed.length);
  refreshSchemas(desk, loader, checkBeforeServing(loader, desk.sources).loaded);
  const report = () => {
    const { loaded, leftOut } = checkAloud(loader, desk.sources);
    if (leftOut.size === 0) refreshSchemas(desk, loader, loaded);
    console.log(loaded.content && leftOut.size === 0 ? "Reloaded." : "The game keeps the last content that loaded.");
  };
  let rooms: Rooms | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = await desk.watch([...unnamed, ...mods], () => {
    rooms?.reload(desk.sources);
    clearTimeout(timer);
    timer = setTimeout(report, REPORT_AFTER_MS);
  });
  const site = siteOf(CLIENT, () => desk.sources);
  const answer: RequestListener = (request, response) => desk.answer(request, response) || site(request, response);
  rooms = await serve(answer, desk.sources, options).catch(async (error) => {
    await stop();
    throw error;
  });
  // A pack may have changed while the server was starting.
  rooms.reload(desk.sources);
}

export function addDevCommand(program: Command): void {
  withServing(program.command("dev"))
    .description("serve the game with hot reload and the workshop (F1)")
    .argument("[mod...]", "the folders of the mods that you are working on")
    .action(dev);
}
