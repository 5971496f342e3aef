// Compares eight scenes with the pictures in reference-images/. After a change that is meant to show, look at the new
// pictures that a failure names, and then update them with `npx vitest run reference -u`.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import { openStepped } from "../../tools/page/stepped.ts";
import { REFERENCE_GAMES } from "../reference-games.ts";
import { serve } from "../server/command.ts";
import { bytesOf } from "../session/saves/support.ts";
import { launch } from "./driver.ts";

const SLOW = { timeout: 180_000 };
const WINDOW = { width: 832, height: 496 };
/** Another version of Chromium may round a few edges differently. A missing line of small text is about 300 pixels. */
const MAX_DIFFERENT_PIXELS = 150;

const [served, browser] = await Promise.all([serve("--port", "0", "--mod", "mods/scrap_isles"), launch()]);
afterAll(async () => {
  served.stop();
  await browser.close();
});

/** Runs in the page. Each frame draws from a sequence of its own, whatever was drawn between frames. */
function seedRandomNumbers() {
  let [state, seededAt] = [0, -1];
  Math.random = () => {
    if (seededAt !== performance.now()) [state, seededAt] = [Math.round(performance.now()) + 1, performance.now()];
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Opens a reference game from a save, on a page whose clock moves only when a frame is drawn. */
async function open(game) {
  const { page, errors } = await openStepped(browser, WINDOW, { quality: "medium", volume: 0, music: 0 });
  onTestFinished(() => page.close());
  await page.addInitScript(seedRandomNumbers);
  await page.goto(`${served.address}?seed=1`);
  // A panel opens by the real clock, so on a busy machine it might still be moving.
  await page.addStyleTag({ content: ".panel { animation: none !important }" });
  await page.getByRole("button", { name: "Saves" }).press("Enter");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Import a save").press("Enter"),
  ]);
  const buffer = Buffer.from(bytesOf(REFERENCE_GAMES[game]()));
  await chooser.setFiles({ name: "a.hulljack", mimeType: "application/octet-stream", buffer });
  await page.locator(".slot button").first().press("Enter");

  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await page.evaluate(() => steppedScreen.frame(200));
  };
  const expectPicture = async (name) => {
    const shot = await page.screenshot({ animations: "disabled" });
    const reference = new URL(`reference-images/${name}.png`, import.meta.url);
    if (inject("updatesReferences")) writeFileSync(reference, shot);
    const [actual, expected] = [shot, readFileSync(reference)].map((bytes) => PNG.sync.read(bytes).data);
    const different = pixelmatch(actual, expected, undefined, WINDOW.width, WINDOW.height, { threshold: 0.05 });
    const path = different > MAX_DIFFERENT_PIXELS && join(mkdtempSync(join(tmpdir(), "hulljack-")), `${name}.png`);
    if (path) writeFileSync(path, shot);
    expect.soft(different, `pixels that differ in ${path}`).toBeLessThanOrEqual(MAX_DIFFERENT_PIXELS);
    expect(errors).toEqual([]);
  };
  await frames(4);
  return { page, frames, expectPicture };
}

test("a ship from above, its inventory, first person and the pause menu", SLOW, async () => {
  const { page, frames, expectPicture } = await open("ship");
  await expectPicture("ship");
  for (const [keys, name] of [
    [["Tab"], "inventory"],
    [["Escape", "z"], "first-person"],
    [["z", "Escape"], "pause"],
  ]) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await frames(2);
    }
    await expectPicture(name);
  }
});

test.each(["fight", "zone", "board", "station"])("the %s", SLOW, async (name) => {
  await (await open(name)).expectPicture(name);
});
