import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

test("a module is ordered, arrives, is placed, and produces", { timeout: 180_000 }, async ({ onTestFinished }) => {
  const mods = ["--mod", "station", "--mod", "test/browser/well_off"];
  const [browser, served] = await Promise.all([launch(), serve("play", ...mods, "--port", "0")]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  const choose = (name) => page.getByRole("button", { name }).first().click();
  const isThere = (kind) => driver.until(`there is a ${kind}`, () => driver.see(`station:${kind}`));

  await page.goto(served.address);
  await choose(/^Play/);
  await isThere("station_desk");
  await page.keyboard.press("h");
  await choose("Order from Bolt and Daughters");
  await choose(/^Drill/);
  // The trader stays open for another order.
  await page.keyboard.press("Escape");
  await isThere("courier_ship");
  await isThere("drone");
  await isThere("drill");

  await page.keyboard.press("h");
  await choose("Place Drill");
  await driver.until("the preview fits", async () => {
    await driver.pointAt({ x: 9.5, y: 12.5 });
    return (await driver.see("station:ghost"))?.state["station:ghost"].fits;
  });
  await page.mouse.down();
  await driver.until("it has a door", () => driver.see("base:door"));
  await page.mouse.up();
  expect(await driver.place("station:drill")).toEqual({ x: 9.5, y: 13.5 });

  await isThere("asteroid");
  await isThere("ore");
  expect(driver.told.error).toEqual([]);
});
