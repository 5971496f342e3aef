import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import type { Command } from "commander";
import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import { warnOfCodeChanges } from "../server/code-mods/watch.ts";
import { DevRoutes } from "../server/dev/dev-routes.ts";
import { locateMod } from "../server/packs.ts";
import type { RoomHost } from "../server/rooms/host.ts";
import { SCHEMA_FOLDER, writeSchemas } from "../server/schemas.ts";
import { createSiteHandler } from "../server/site.ts";
import { openPacks } from "./common.ts";
import { CLIENT_FOLDER, checkBeforeServing, loadAndReport, type ServeOptions, serve, withServing } from "./serving.ts";

/** The terminal's report waits this long after a change, so that the page gets the processor first. */
const REPORT_AFTER_MS = 400;

/**
 * Rewrites the editor schemas of the mods that use them, so that the editor completes a name as soon as it is defined.
 */
function refreshSchemas({ writable }: DevRoutes, { vocabulary }: PackLoader, { content }: LoadResult): void {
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
  const mods = [...(options.mod ?? []), ...named].map(locateMod);
  const opened = await openPacks({ ...options, mod: mods });
  const { loader, sources, code } = opened;
  const unnamed = sources.slice(0, sources.length - mods.length).map(({ root }) => root);
  const devRoutes = new DevRoutes(loader, sources, unnamed.length);
  refreshSchemas(devRoutes, loader, checkBeforeServing(loader, devRoutes.sources).loaded);
  const report = () => {
    const { loaded, leftOut } = loadAndReport(loader, devRoutes.sources);
    if (leftOut.size === 0) refreshSchemas(devRoutes, loader, loaded);
    console.log(loaded.content && leftOut.size === 0 ? "Reloaded." : "The game keeps the last content that loaded.");
  };
  let rooms: RoomHost | undefined;
  let timer: NodeJS.Timeout | undefined;
  const stop = await devRoutes.watch([...unnamed, ...mods], () => {
    rooms?.reload(devRoutes.sources);
    clearTimeout(timer);
    timer = setTimeout(report, REPORT_AFTER_MS);
  });
  const site = createSiteHandler(CLIENT_FOLDER, () => devRoutes.sources);
  const answer: RequestListener = (request, response) =>
    devRoutes.handleRequest(request, response) || site(request, response);
  rooms = await serve(answer, { ...opened, sources: devRoutes.sources }, options).catch(async (error) => {
    await stop();
    throw error;
  });
  warnOfCodeChanges(code);
  // A pack may have changed while the server was starting.
  rooms.reload(devRoutes.sources);
}

export function addDevCommand(program: Command): void {
  withServing(program.command("dev"))
    .description("serve the game with hot reload and the workshop (F1)")
    .argument("[mod...]", "the folders of the mods that you are working on")
    .action(dev);
}
