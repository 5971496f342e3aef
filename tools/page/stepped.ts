// The built game in Chromium, with its frames stepped by hand and its WebGL calls counted.
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";

import type { PlayerSettings } from "../../src/client/storage/settings.ts";

declare global {
  const glMeter: { rasterise(on: boolean): void; live(): Record<string, number> };
  const steppedScreen: { frame(milliseconds?: number): Promise<number> };
}

export function beside(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export interface Stepped {
  readonly page: Page;
  /** What the page has thrown or logged as an error, the faults of content too. */
  readonly errors: string[];
}

export async function openStepped(
  browser: Browser,
  viewport: { width: number; height: number },
  settings: Partial<PlayerSettings>,
): Promise<Stepped> {
  const page = await browser.newPage({ viewport });
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  for (const name of ["gl-meter.js", "screen.js"]) await page.addInitScript({ path: beside(name) });
  await page.addInitScript(
    (chosen) => {
      localStorage.setItem("hulljack.settings", JSON.stringify(chosen));
    },
    { ...settings, version: 1 },
  );
  return { page, errors };
}

/** Goes through the title screen into the first mode, and draws its first frame. */
export async function startPlaying(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.evaluate(() => glMeter.rasterise(false));
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await page.evaluate(() => steppedScreen.frame());
}
