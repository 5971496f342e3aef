import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const MODS = ["tiny", "kept"].flatMap((name) => ["--mod", fileURLToPath(new URL(name, import.meta.url))]);

test("a game is as it was after the page is loaded again, and its save goes out and in", {
  timeout: 180_000,
}, async (context) => {
  const served = await serve("play", "--port", "0", ...MODS);
  context.onTestFinished(served.stop);
  const browser = await launch();
  context.onTestFinished(() => browser.close());
  const driver = await Driver.open(browser);
  const { page } = driver;
  const button = (name: string) => page.getByRole("button", { name });
  const slots = (count: number) =>
    driver.until(`${count} saves`, async () => (await button("Export").count()) === count);
  const importing = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Import a save").click()]);
    await chooser.setFiles({ name: "a.hulljack", mimeType: "application/octet-stream", buffer });
  };

  await page.goto(served.address);
  await button("Play").click();
  await driver.showing("play");
  await driver.walk("d", ({ x }) => x > 3.4);
  await driver.ticks(20);
  const [tick, place, { carries }] = [await driver.tick(), await driver.place(), await driver.see("base:crew")];
  // With no pause, so it is leaving the page that saves.
  await page.reload();
  await button("Continue").click();
  await driver.showing("play");
  expect(await page.evaluate(() => window.hulljack?.recording()?.start.tick)).toBeGreaterThanOrEqual(tick);
  expect([await driver.place(), (await driver.see("base:crew"))?.carries]).toEqual([place, carries]);

  await page.keyboard.press("Escape");
  for (const name of ["Save and quit", "Saves"]) await button(name).click();
  await slots(1);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export").click()]);
  const file = Buffer.concat(await (await download.createReadStream()).toArray());
  await importing(file.subarray(0, 200));
  await page.getByRole("dialog", { name: "That save is damaged" }).getByRole("button").click();
  await importing(file);
  await slots(2);
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "copy.hulljack"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...file],
  );
  await slots(3);
  for (const name of ["Delete", "Delete it"]) await button(name).last().click();
  await slots(2);
  await button("Delete").last().click();
  await button("Delete it").click();
  await slots(1);
  await button("Heist, 0 cr").click();
  await driver.showing("play");
  expect(await driver.place()).toEqual(place);
  expect(driver.told.error).toEqual([]);
});
