import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const TINY = fileURLToPath(new URL("tiny", import.meta.url));

test("a game is watched and sought in, and a file with other content says so", {
  timeout: 180_000,
}, async (context) => {
  const served = await serve("play", "--port", "0", "--mod", TINY);
  context.onTestFinished(served.stop);
  const browser = await launch();
  context.onTestFinished(() => browser.close());
  const driver = await Driver.open(browser);
  const { page } = driver;
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const at = (tick: number) => driver.until(`tick ${tick}`, async () => (await driver.tick()) === tick);

  await page.goto(`${served.address}?seed=7`);
  await button("Play").click();
  await driver.showing("play");
  const from = await driver.place();
  await driver.walk("d", ({ x }) => x > 3.4);
  await page.keyboard.press("Escape");
  await driver.showing("pause");
  const [end, to] = [await driver.tick(), await driver.place()];
  const text = JSON.stringify(await page.evaluate(() => window.hulljack?.recording()));
  for (const name of ["Quit to title", "Quit, and lose", "Recordings", "Watch the last game"])
    await button(name).click();

  await button(/^Again/).waitFor();
  expect([await driver.tick(), await driver.place()]).toEqual([end, to]);
  await page.keyboard.press("Home");
  await at(0);
  expect(await driver.place()).toEqual(from);
  await page.keyboard.press("Shift+ArrowRight");
  await at(1);
  await page.getByRole("slider", { name: "Position" }).fill("5");
  await at(5);
  await button("Follow Wren").click();
  expect(await page.evaluate(() => window.hulljack?.player === window.hulljack?.game?.seats.get(2)?.agents[0])).toBe(
    true,
  );
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await at(end);
  expect(await page.getByRole("region", { name: "Replay" }).innerText()).toContain("2x");
  await page.keyboard.press("Escape");
  await driver.showing("title");

  const other = text
    .replace(/"contentHash":"\w+"/, '"contentHash":"0"')
    .replace('"Tiny","version":"1', '"<b>Old</b>","version":"0');
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Open a recording").click()]);
  await chooser.setFiles({ name: "other.json", mimeType: "application/json", buffer: Buffer.from(other) });
  expect(await page.getByRole("dialog", { name: "Made with other content" }).innerText()).toContain("<b>Old</b> 0.0.0");

  await page.evaluate(
    (dropped) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([dropped], "game.json", { type: "application/json" }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    text.replace(/"\w+"\]\]\}$/, '"0"]]}'),
  );
  expect(await page.getByRole("alert").innerText()).toContain("differs from the game that was played");
  expect(driver.told.error).toEqual([]);
});
