// Installs the package as a user would, far from the checkout, and tries it there.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { openPacks } from "../../src/cli/common.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { PACKAGE_ROOT } from "../../src/server/packs.ts";
import { toPublicSources } from "../../src/server/public-sources.ts";
import { begin, hashesOf, Player } from "../coop/player.ts";

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // On Windows npm is a batch file, which only a shell can start.
  return (await promisify(execFile)(command, args, { cwd, shell: process.platform === "win32" })).stdout;
}

/** Has two players without screens play the code mod's mode on the installed server, and compares their games. */
async function playCodeMod(address: string, mod: string): Promise<void> {
  const { loader, sources } = await openPacks({ mod: [mod], allowCode: true });
  const packs = { loader, loaded: loader.load(toPublicSources(sources)) };
  const room = await RoomConnection.create(address, { key: "ada", name: "Ada" }, { isPublic: false, mods: [] });
  const players = [new Player(room, packs)];
  try {
    players.push(new Player(await RoomConnection.join(address, room.code, { key: "bob", name: "Bob" }), packs));
    await begin(players, "second:caving");
    const agents = players[0]?.peer.game?.world.ofKind("second:healing_spring");
    if (!agents?.length) throw new Error("The code mod's level was not generated.");
    if (new Set(await hashesOf(players)).size > 1) throw new Error("The players' games differ.");
  } finally {
    for (const player of players) player.leave();
  }
}

async function fetchGame(folder: string): Promise<void> {
  // Not through npx, which would leave the server running when it is stopped itself.
  const bin = join(folder, "node_modules", "hulljack", "dist", "cli", "hulljack.js");
  const options = ["--port", "0", "--no-open", "--data", join(folder, "data"), "--mod", "second", "--allow-code"];
  const server = spawn(process.execPath, [bin, ...options], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), closed]);
    const [address] = /http:\S+/.exec(String(printed)) ?? [];
    if (!address) throw new Error("The server printed no address.");
    const page = await (await fetch(address)).text();
    const [, script = "missing-script"] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
    for (const path of [script, "packs.json", "code-mods.js"]) {
      const response = await fetch(new URL(path, address));
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${path} is not served.`);
    }
    await playCodeMod(new URL(address).origin, join(folder, "second"));
  } finally {
    server.kill();
    await closed;
  }
}

/** Throws unless it works. `packageIn` is given a scratch folder, and says what npm should install. */
export async function tryInstalling(packageIn: (scratch: string) => Promise<string>): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "hulljack-install-"));
  const folder = join(scratch, "empty");
  try {
    mkdirSync(folder);
    // Without this, npm looks for a project in the folders above.
    writeFileSync(join(folder, "package.json"), "{}");
    await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await packageIn(scratch));
    for (const command of ["new", "check", "test"]) await run(folder, "npx", "--no", "hulljack", command, "first");
    await run(folder, "npx", "--no", "hulljack", "check", join("node_modules", "hulljack", "mods", "shields"));
    await run(folder, "npx", "--no", "hulljack", "new", "second", "--code");
    await run(folder, "npx", "--no", "hulljack", "test", "second", "--allow-code");
    await run(folder, process.execPath, join(PACKAGE_ROOT, "node_modules", "typescript", "bin", "tsc"), "-p", "second");
    await fetchGame(folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function tarballIn(scratch: string, ...options: string[]): Promise<string> {
  const name = await run(PACKAGE_ROOT, "npm", "pack", "--silent", "--pack-destination", scratch, ...options);
  return join(scratch, name.trim());
}

/** The git case installs what is committed. */
export async function soakInstall(): Promise<boolean> {
  const ways = { tarball: tarballIn, git: async () => `git+${pathToFileURL(PACKAGE_ROOT)}` };
  let held = true;
  for (const [name, packageIn] of Object.entries(ways)) {
    try {
      await tryInstalling(packageIn);
      console.log(`Installed from ${name}: it serves the game, and new, check, test and a code mod work.`);
    } catch (error) {
      console.log(`Installed from ${name}: ${error}`);
      held = false;
    }
  }
  return held;
}
