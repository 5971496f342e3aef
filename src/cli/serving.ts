// What `play`, `dev` and `serve` share: their options, loading the packs that work, and starting the server.

import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { PackLoader } from "../engine/packs/pack-loader.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods, type PartialLoad, problemsIn } from "../engine/packs/partial-load.ts";
import { describeProblems } from "../engine/packs/problems.ts";
import { CodeRoutes } from "../server/code-mods/routes.ts";
import { asksForKnownHost } from "../server/host-names.ts";
import { addressesBeyondLoopback, isPortTaken, listen } from "../server/listen.ts";
import { PACKAGE_ROOT } from "../server/packs.ts";
import { DEFAULT_DATA_FOLDER } from "../server/player-data/files.ts";
import { PlayerDataRoutes } from "../server/player-data/routes.ts";
import type { RoomHost } from "../server/rooms/host.ts";
import { DEFAULT_LIMITS } from "../server/rooms/limits.ts";
import type { HostingSettings } from "../server/rooms/settings.ts";
import { sendResponse } from "../server/site.ts";
import { CliError, type CommonOptions, integerParser, type OpenedPacks, withMods } from "./common.ts";

export const DEFAULT_PORT = 4855;
const SPARE_PORTS = 100;
const UNKNOWN_HOST = "Hulljack does not answer to this name. Use its IP address, or name it with --host or --origin.";

export const CLIENT_FOLDER = join(PACKAGE_ROOT, "dist", "client");

export interface ServeOptions extends CommonOptions {
  readonly port?: number;
  readonly host: string;
  readonly open?: boolean;
}

/** Rejects an empty host. Node would take it to mean every interface, which is unlikely to be what the user meant. */
export function hostName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must be a name or an address.");
  return text;
}

export function withData(command: Command): Command {
  return command.option("--data <folder>", "where to keep saves, mods, settings and ratings (default: the user's own)");
}

export function withServing(command: Command): Command {
  return withData(withMods(command))
    .option(
      "--port <number>",
      `the port to listen on (default: the first free one from ${DEFAULT_PORT})`,
      integerParser(0, 65_535),
    )
    .option("--host <address>", "the address to listen on", hostName, "127.0.0.1")
    .option("--no-open", "do not open a browser");
}

/**
 * Loads the packs that work, and prints the problems. The browser loads the packs for itself, and leaves out the same
 * mods.
 */
export function loadAndReport(loader: PackLoader, sources: readonly PackSource[]): PartialLoad {
  const salvaged = loadSkippingBrokenMods(loader, sources);
  for (const problem of describeProblems(problemsIn(salvaged), sources)) console.error(`${problem}\n`);
  return salvaged;
}

export function checkBeforeServing(loader: PackLoader, sources: readonly PackSource[]): PartialLoad {
  const salvaged = loadAndReport(loader, sources);
  if (!salvaged.loaded.content) throw new CliError("The base game does not load.", 1);
  for (const { root } of salvaged.leftOut.keys()) console.error(`The mod ${JSON.stringify(root)} is left out.`);
  return salvaged;
}

async function openBrowser(address: string): Promise<void> {
  const excuse = () => console.error("No browser could be started. Open that address in one.");
  try {
    const { default: open } = await import("open");
    (await open(address)).once("error", excuse);
  } catch {
    excuse();
  }
}

function toPortError(error: unknown, port: number): unknown {
  return isPortTaken(error) ? new CliError(`Port ${port} is in use. Choose another with --port.`, 1) : error;
}

async function openDataFolder(folder: string): Promise<PlayerDataRoutes> {
  try {
    return await PlayerDataRoutes.open(folder);
  } catch (error) {
    throw new CliError(`The data folder cannot be used: ${(error as Error).message}. Choose another with --data.`, 1);
  }
}

/**
 * Serves the site and its rooms until the process is stopped. `hosting` is given for a public server. Without it, this is
 * a player's own machine, and the page that it opens keeps its data in the data folder.
 */
export async function serve(
  site: RequestListener,
  { sources, code }: OpenedPacks,
  { port, host, open, data = DEFAULT_DATA_FOLDER }: ServeOptions,
  hosting?: Partial<HostingSettings>,
): Promise<RoomHost> {
  if (!existsSync(join(CLIENT_FOLDER, "index.html")))
    throw new CliError("The client is not built. Run `npm run build`.", 1);
  // Imported lazily, so that the other commands start without loading Colyseus.
  const { hostRooms } = await import("../server/rooms/host.ts");
  const playerData = hosting ? undefined : await openDataFolder(data);
  const server = createServer();
  const { friendAddresses = () => addressesBeyondLoopback(server) } = hosting ?? {};
  const settings = { limits: DEFAULT_LIMITS, origins: [], trustProxy: false, data, ...hosting, friendAddresses };
  const rooms = await hostRooms(server, sources, settings, code);
  const hosts = [host, settings.publicAddress ?? host, ...settings.origins.map((origin) => new URL(origin).host)];
  const routes = [playerData, rooms, code.length > 0 ? new CodeRoutes(code) : undefined];
  // WebSockets need no host check, because a socket needs a seat reservation, which only a request that passed this
  // check can get.
  server.on("request", (request, response) => {
    if (!asksForKnownHost(request, hosts)) sendResponse(response, 403, "text/plain", UNKNOWN_HOST);
    else if (!routes.some((route) => route?.handleRequest(request, response))) site(request, response);
  });
  const first = port ?? DEFAULT_PORT;
  const address = await listen(server, host, first, port ?? DEFAULT_PORT + SPARE_PORTS).catch(async (error) => {
    await rooms.close();
    throw toPortError(error, first);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => rooms.close().finally(() => process.exit()));
  const ownAddress = playerData ? `${address}#secret=${playerData.secret}` : address;
  const lines = [
    `Hulljack is at ${ownAddress} (Ctrl+C stops it)`,
    ...(playerData
      ? [`That address is yours alone. It opens your saves, mods and settings, in ${playerData.folder}`]
      : []),
    ...friendAddresses().map((other) => `Friends can open ${other}`),
  ];
  console.log(lines.join("\n"));
  if (open) await openBrowser(ownAddress);
  return rooms;
}
