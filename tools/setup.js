// Readies a fresh clone for `npm start`, or with `--tests` for `npm test`. It runs before anything is installed.
// npm itself runs it with `--installed`, after an install and before packing, so whoever comes second finds a build.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureBrowser } from "./setup/browser.js";
import { ensureEngines } from "./setup/engines.js";
import { ensureRedis } from "./setup/redis.js";
import { npm, SetupFailure } from "./setup/run.js";
import { isBuildStale, isInstallStale } from "./setup/stale.js";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");

try {
  if (!process.argv.includes("--installed") && isInstallStale(root)) {
    console.error("Installing packages...");
    npm(root, ["ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
  if (isBuildStale(root)) {
    console.error("Building...");
    npm(root, ["run", "--silent", "build"]);
  }
  if (process.argv.includes("--tests")) {
    ensureBrowser();
    ensureRedis();
    ensureEngines();
  }
} catch (error) {
  if (!(error instanceof SetupFailure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
