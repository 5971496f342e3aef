import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run, SetupFailure, succeeds } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const ADVICE = `The browser tests need Chromium or Chrome, and there is none on PATH or in CHROME_PATH.
On Debian, run: sudo apt-get install chromium
Elsewhere, install either, and set CHROME_PATH to its program.`;

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the browser that tests drive, if there is one. */
export function findBrowser({ CHROME_PATH, PATH = "" } = process.env) {
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [CHROME_PATH ?? "", ...onPath].find(isFile);
}

/** The words that run `apt-get` with no question asked, if this user may. */
function aptGet() {
  const words = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  if (!succeeds("apt-get", ["--version"])) return undefined;
  if (process.getuid?.() === 0) return words;
  return succeeds("sudo", ["-n", "true"]) ? ["sudo", "-n", ...words] : undefined;
}

export function ensureBrowser() {
  if (findBrowser()) return;
  const apt = aptGet();
  if (!apt) throw new SetupFailure(ADVICE);
  console.error("Installing Chromium for the browser tests...");
  try {
    run([...apt, "update", "-qq"]);
    run([...apt, "install", "-y", "-qq", "--no-install-recommends", "chromium"]);
  } catch (error) {
    throw new SetupFailure(`${error.message}\n${ADVICE}`);
  }
  if (!findBrowser()) throw new SetupFailure(ADVICE);
}
