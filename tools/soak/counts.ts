// Runs, at their full counts, the tests of which `npm test` runs only a sample.
import { spawnSync } from "node:child_process";

const FILES = ["test/mods.test.ts", "test/browser/asset-reload.test.ts"];

export async function soakCounts(): Promise<boolean> {
  const env = { ...process.env, HULLJACK_FULL_RUN: "1" };
  return (
    spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...FILES], { env, stdio: "inherit" })
      .status === 0
  );
}
