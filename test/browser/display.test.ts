// Time passes only when a frame is given some, so two pictures of one moment are equal to the last byte.
import { createHash } from "node:crypto";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openStepped } from "../../tools/page/stepped.ts";
import { type Served, serve } from "../server/command.ts";
import { launch } from "./driver.ts";

const WINDOW = { width: 640, height: 400 };
let served: Served;
let browser: Browser;
let page: Page;
let errors: string[];

const press = (name: string) => page.getByRole("button", { name }).press("Enter");
const dialog = (name: string) => page.getByRole("dialog", { name });
const frame = (milliseconds = 0) => page.evaluate((length) => steppedScreen.frame(length), milliseconds);
const tick = () => page.evaluate(() => window.hulljack?.game?.tick);

async function picture({ width = WINDOW.width, style = "" } = {}): Promise<string> {
  await frame();
  const shot = await page.screenshot({ style, clip: { x: 0, y: 0, width, height: WINDOW.height } });
  return createHash("sha1").update(shot).digest("hex");
}

/** A browser tells of a new size at the end of a frame. */
async function resize(size: typeof WINDOW): Promise<void> {
  await page.setViewportSize(size);
  await frame();
}

/** The stage's canvas is 0, and the HUD's 1. It waits until the page has been told. */
function setContext(index: number, state: "lost" | "restored"): Promise<void> {
  return page.evaluate(
    async ({ index, state }) => {
      const canvas = document.querySelectorAll("canvas")[index];
      // A context that is lost gives out no extension.
      canvas.loser ??= canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      const told = new Promise((resolve) => canvas.addEventListener(`webglcontext${state}`, resolve));
      canvas.loser[state === "lost" ? "loseContext" : "restoreContext"]();
      await told;
    },
    { index, state },
  );
}

function setHidden(hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

beforeAll(async () => {
  const mods = ["tiny", "kept"].flatMap((name) => ["--mod", `test/browser/${name}`]);
  [served, browser] = await Promise.all([serve("--port", "0", ...mods), launch()]);
  ({ page, errors } = await openStepped(browser, WINDOW, { quality: "high" }));
  await page.goto(served.address);
  await press("Play");
  for (let count = 0; count < 3; count++) await frame(500);
});
afterAll(async () => {
  served?.stop();
  await browser?.close();
});

test("a lost context pauses the game, and the picture comes back as it was, whatever happened to the window", async () => {
  const [before, stoppedAt] = [await picture(), await tick()];
  // Both canvases show something.
  for (const which of ["first", "last"])
    expect(await picture({ style: `canvas:${which}-child { visibility: hidden }` })).not.toBe(before);
  for (const index of [0, 1]) await setContext(index, "lost");
  await page.setViewportSize({ width: 500, height: 300 });
  await page.keyboard.press("Escape");
  await frame(500);
  await page.setViewportSize(WINDOW);
  await setContext(0, "restored");
  expect(await dialog("The picture has been lost").innerText()).toContain("reload");
  await setContext(1, "restored");
  await press("Resume");
  expect([await picture(), await tick(), errors]).toEqual([before, stoppedAt, []]);
});

test("the picture follows the window to any size, and back", async () => {
  // The minimap is left out: at a new size it takes a moment to appear.
  const before = await picture({ width: 480 });
  for (const [width, height] of [
    [1, 700],
    [900, 2],
    [512, 256],
  ]) {
    await resize({ width, height });
    await frame();
    const canvas = await page
      .locator("canvas")
      .first()
      .evaluate(({ width, height }) => [width, height]);
    expect(canvas).toEqual([width, height]);
  }
  await resize(WINDOW);
  expect([await picture({ width: 480 }), errors]).toEqual([before, []]);
});

test("a context comes back though the level was left with no frame drawn since", async () => {
  await page.keyboard.press("Escape");
  await press("Save and quit");
  await setContext(0, "lost");
  await setContext(0, "restored");
  await press("Continue");
  await dialog("Hulljack").waitFor({ state: "detached" });
  const start = await tick();
  await frame(500);
  expect([Number(await tick()) > Number(start), errors]).toEqual([true, []]);
});

test("a hidden tab pauses and saves, and a browser that then lacks WebGL says so and keeps the save", async () => {
  await frame(500);
  await setHidden(true);
  const stoppedAt = await tick();
  await frame(500);
  await setHidden(false);
  await dialog("Paused").waitFor();
  expect([await tick(), errors]).toEqual([stoppedAt, []]);

  await page.addInitScript(() => {
    if (location.search) WebGLRenderingContext.prototype.getSupportedExtensions = () => [];
  });
  await page.goto(`${served.address}?old-gpu`);
  expect(await dialog("This browser has no WebGL").innerText()).toContain("ANGLE_instanced_arrays");
  await page.goto(served.address);
  await press("Continue");
  await dialog("Hulljack").waitFor({ state: "detached" });
  expect(await tick()).toBe(stoppedAt);
});
