import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ensureInstalled } from "./apt.js";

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

export function ensureBrowser() {
  ensureInstalled("chromium", findBrowser, ADVICE);
}
