// Readies a fresh clone for `npm start`, or with `--tests` for `npm test`. It runs before anything is installed.
// npm itself runs it with `--installed`, after an install and before packing, so whoever comes second finds a build.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeVersionProblem } from "../src/cli/node-version.js";
import { ensureBrowser } from "./setup/browser.js";
import { ensureEngines } from "./setup/engines.js";
import { ensureInstall, recordRuntime } from "./setup/install.js";
import { ensureRedis } from "./setup/redis.js";
import { npm, SetupFailure } from "./setup/run.js";
import { isBuildStale } from "./setup/stale.js";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");

try {
  const { engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const problem = nodeVersionProblem(process.versions.node, engines.node);
  if (problem) throw new SetupFailure(problem);
  if (process.argv.includes("--installed")) recordRuntime(root);
  else ensureInstall(root);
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
