import { expect, test } from "vitest";
import { pseudolocalize } from "../../src/client/i18n/languages.ts";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

/** Notes all that is written on a canvas, which is how the HUD makes its text. */
function overhearCanvases() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.drawn.add(text);
    fillText.call(this, text, ...rest);
  };
}

function textsOnPage() {
  const labels = [...document.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
  return [document.getElementById("screens").textContent, ...labels, ...window.drawn];
}

test("the pseudo-locale shows no English, and a chosen language is kept", async ({ onTestFinished }) => {
  const [served, browser] = await Promise.all([
    serve("--mod", "test/browser/tiny", "--mod", "mods/spanish", "--port", "0"),
    launch(),
  ]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  const seen = new Set();
  const look = async () => {
    await driver.frames(2);
    // One letter alone is a key.
    for (const text of await page.evaluate(textsOnPage))
      for (const word of text.match(/[a-z]{2,}/gi) ?? []) seen.add(word);
  };
  const press = async (key, screen) => {
    await page.keyboard.press(key);
    await driver.showing(screen);
    await look();
  };
  const visit = async (english) => {
    await page
      .getByRole("button", { name: pseudolocalize(english) })
      .first()
      .click();
    await look();
  };
  await page.addInitScript(overhearCanvases);
  await page.goto(`${served.address}?seed=7&language=en-XA`);
  await driver.showing("title");
  await look();
  for (const screen of ["Co-op", "Recordings"]) {
    await visit(screen);
    await press("Escape", "title");
  }
  await visit("Play");
  await driver.walk("d", ({ x }) => x > 3.4);
  await press("f", "menu");
  await press("Escape", "play");
  await press("Tab", "inventory");
  await press("m", "map");
  await press("Escape", "play");
  await press("Escape", "pause");
  await visit("Settings");
  await visit("Controls");
  await press("Escape", "pause");
  expect(await page.evaluate(() => [...window.drawn])).toContain(pseudolocalize("Health 100"));
  expect([...seen]).toEqual([]);

  await page.getByRole("slider", { name: pseudolocalize("Language") }).press("ArrowLeft");
  await page.getByRole("slider", { name: "Idioma" }).waitFor();
  await page.goto(served.address);
  await page.getByRole("button", { name: "Ajustes" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.lang)).toBe("es");
  expect(driver.told.error).toEqual([]);
});
