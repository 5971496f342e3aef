import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "../setup/browser.js";

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A Chromium that draws in software, so that it draws alike on every machine. */
export function launch(...flags: string[]): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error("There is no Chromium on PATH or in CHROME_PATH. `npm test` says what to install.");
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
