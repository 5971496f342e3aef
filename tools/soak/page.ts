// Many short heists in one page, which must not hold on to anything of them.
import type { Page } from "playwright-core";
import { serve } from "../../test/server/command.ts";
import { launch } from "../page/browser.ts";
import { type Census, censusOf } from "../page/census.ts";
import { beside, openStepped, startPlaying } from "../page/stepped.ts";

/** After each, the game is saved, quit and continued. That also ends its recording, which grows as it should. */
const SITTINGS = 10;
const HEISTS_PER_SITTING = 5;
/** These are for caches to fill. The rest are halved, and the second half is compared with the first. */
const WARMING_SITTINGS = 2;
/** Any count but these may not grow at all. The HUD's cache of pictures swings by a megabyte, and a sound is 4 nodes. */
const MAX_GROWTH: Census = { heapMegabytes: 0.5, typedArrayMegabytes: 1.5, audioNodes: 4, oldWorlds: 2 };
const FRAME_MS = 500;
const MAX_FRAMES = 400;
const WINDOW = { width: 960, height: 540 };
/** One is held in each frame, in turn: walking, a grenade, the map, the inventory and the camera. */
const KEYS = ["w", "w", "3", "d", "m", "d", "m", "1", "s", "Tab", "s", "Tab", "a", "r", "e", "f", "a"];

declare global {
  /** The worlds of the heists so far. */
  var boarded: WeakRef<object>[] | undefined;
}

/** Runs in the page. Says whether the crew is on a job, and notes its world. */
function isAboard(): boolean {
  const world = window.hulljack?.game?.world;
  if (!world || ![...world.root.components.values()].some(({ type }) => type.id === "base:job")) return false;
  globalThis.boarded ??= [];
  if (globalThis.boarded.at(-1)?.deref() !== world) globalThis.boarded.push(new WeakRef(world));
  return true;
}

const frame = (page: Page) => page.evaluate((length) => steppedScreen.frame(length), FRAME_MS);

async function closeScreens(page: Page): Promise<void> {
  while ((await page.evaluate(() => window.hulljack?.showing)) !== "play") {
    await page.keyboard.press("Escape");
    await frame(page);
  }
}

/** From the dock, and back to it. */
async function playHeist(page: Page): Promise<void> {
  let hasBoarded = false;
  for (let count = 0; count < MAX_FRAMES; count++) {
    const aboard = await page.evaluate(isAboard);
    if (hasBoarded && !aboard) return closeScreens(page);
    hasBoarded = aboard;
    const key = aboard ? (KEYS[count % KEYS.length] as string) : "c";
    await page.keyboard.down(key);
    if (aboard) await page.evaluate(pullTrigger, count);
    await frame(page);
    await page.keyboard.up(key);
  }
  throw new Error("A heist did not end.");
}

/** Runs in the page. It fires in a circle. */
function pullTrigger(count: number): void {
  const at = { clientX: innerWidth / 2 + 150 * Math.cos(count), clientY: innerHeight / 2 + 150 * Math.sin(count) };
  for (const type of ["mousedown", "mouseup"])
    document.getElementById("stage")?.dispatchEvent(new MouseEvent(type, { ...at, bubbles: true }));
}

async function quitAndContinue(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Save and quit" }).press("Enter");
  for (let count = 0; count < 4; count++) await frame(page);
  await page.getByRole("button", { name: "Continue" }).press("Enter");
  await page.getByRole("dialog", { name: "Hulljack" }).waitFor({ state: "detached" });
}

/** It goes by each half's least, since sounds still ringing and caches about to be emptied only ever add. */
function isFlat(name: string, samples: readonly number[]): boolean {
  const half = (samples.length - WARMING_SITTINGS) / 2;
  const [first, second] = [Math.min(...samples.slice(WARMING_SITTINGS, -half)), Math.min(...samples.slice(-half))];
  const flat = second - first <= (MAX_GROWTH[name] ?? 0);
  const [from, to, most] = [first, second, Math.max(...samples)].map((value) => Number(value.toFixed(2)));
  console.log(`${name}: ${from}, then ${to}, and at most ${most}${flat ? "" : ". It grows."}`);
  return flat;
}

async function soak(page: Page, address: string): Promise<boolean> {
  const devtools = await page.context().newCDPSession(page);
  await startPlaying(page, address);
  console.log(`Seed ${await page.evaluate(() => window.hulljack?.game?.seed)}.`);
  const censuses: Census[] = [];
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    for (let heist = 0; heist < HEISTS_PER_SITTING; heist++) await playHeist(page);
    // This cache has a limit of its own, and its filling would hide a leak.
    await page.evaluate(() => window.hulljack?.game?.content.archetypes.clear());
    const census = await censusOf(page, devtools);
    const oldWorlds = await page.evaluate(() => globalThis.boarded?.filter((world) => world.deref()).length ?? 0);
    censuses.push({ ...census, oldWorlds });
    await quitAndContinue(page);
  }
  const samplesOf = (name: string) => censuses.map((census) => census[name] ?? Number.NaN);
  const verdicts = Object.keys(censuses[0] ?? {}).map((name) => isFlat(name, samplesOf(name)));
  // Worlds that were all kept until the game was quit would look flat.
  const letsGo = Math.min(...samplesOf("oldWorlds")) < HEISTS_PER_SITTING - 1;
  if (!letsGo) console.log("A game keeps the worlds that it has left.");
  return letsGo && verdicts.every(Boolean);
}

export async function soakPage(): Promise<boolean> {
  const served = await serve("play", "--port", "0", "--mod", beside("raids"));
  try {
    const browser = await launch();
    const { page, errors } = await openStepped(browser, WINDOW, { crewmates: 2, captions: true });
    const flat = await soak(page, served.address).finally(() => {
      for (const error of errors) console.log(error);
      return browser.close();
    });
    return flat && errors.length === 0;
  } finally {
    served.stop();
  }
}
