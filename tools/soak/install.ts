// Installs the package as a user would, far from the checkout, and tries it there.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../src/server/packs.ts";

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // On Windows npm is a batch file, which only a shell can start.
  return (await promisify(execFile)(command, args, { cwd, shell: process.platform === "win32" })).stdout;
}

async function fetchGame(folder: string): Promise<void> {
  // Not through npx, which would leave the server running when it is stopped itself.
  const bin = join(folder, "node_modules", "hulljack", "dist", "cli", "hulljack.js");
  const server = spawn(process.execPath, [bin, "--port", "0", "--no-open", "--data", join(folder, "data")], {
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
    for (const path of [script, "packs.json"]) {
      const response = await fetch(new URL(path, address));
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${path} is not served.`);
    }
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
      console.log(`Installed from ${name}: it serves the game, and new, check and test work.`);
    } catch (error) {
      console.log(`Installed from ${name}: ${error}`);
      held = false;
    }
  }
  return held;
}
