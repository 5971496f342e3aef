import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { expect, test } from "vitest";
import { PICTURES, png, turnedByExif } from "../pictures.ts";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const CONTENT = `
images:
  badge: { file: "badge #1%.png" }
panels:
  badge: { screen: title, layout: { badge: { image: badge, label: Badge } } }
`;

test("a saved picture changes on the page, a damaged one is reported, and screenshots are accessible", {
  timeout: 180_000,
}, async ({ onTestFinished }) => {
  const mod = mkdtempSync(join(tmpdir(), "hulljack-"));
  const save = (name, bytes) => writeFileSync(join(mod, name), bytes);
  const saveBadge = (bytes) => save("Badge #1%.PNG", bytes);
  save("mod.yaml", "id: art\nname: Art\nicon: shot.png\nscreenshots: shot.png");
  save("art.yaml", CONTENT);
  save("shot.png", PICTURES.jpeg);
  saveBadge(png(5, 5));
  const [served, browser] = await Promise.all([serve("dev", "test/browser/tiny", mod, "--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(mod, { recursive: true });
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  const shows = (selector, size) =>
    driver.until(`${selector} is ${size}`, async () => {
      const sizes = await page.$$eval(selector, (all) => all.map((img) => `${img.naturalWidth}x${img.naturalHeight}`));
      return sizes.includes(size);
    });

  await page.goto(served.address);
  // This is also lost if the page reloads.
  await page.evaluate(axe.source);
  await shows(".title img", "5x5");
  saveBadge(turnedByExif(PICTURES.jpeg));
  await shows(".title img", "2x3");
  saveBadge(png(7, 7).subarray(0, 50));
  expect(await page.getByRole("alert").innerText()).toMatch(/art\.yaml:3.*cut short/);
  await shows(".title img", "2x3");
  saveBadge(png(7, 7));
  await shows(".title img", "7x7");

  for (const name of [/^Mods/, /^Art/, "Screenshot 1"]) await page.getByRole("button", { name }).press("Enter");
  await shows(".mod-screenshot[aria-expanded=true] img", "3x2");
  const { violations } = await page.evaluate(() => window.axe.run(".mods", { resultTypes: ["violations"] }));
  expect({ violations, errors: driver.told.error }).toEqual({ violations: [], errors: [] });
});
