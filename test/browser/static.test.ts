import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { hostFiles } from "../../tools/page/web-host.ts";
import { Driver, launch } from "./driver.ts";

test("the built folder plays with mods from a subfolder of a plain file server", async ({ onTestFinished }) => {
  const [host, browser] = await Promise.all([hostFiles(), launch()]);
  onTestFinished(async () => {
    host.stop();
    await browser.close();
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  const press = (name: string | RegExp, role: "button" | "switch" = "button") =>
    page.getByRole(role, { name }).press("Enter");
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  page.on("response", (response) => response.ok() || failed.push(response.url()));

  await page.goto(`${host.address}?seed=7&room=ABCDEFGHJK`);
  await press("Co-op Needs a server");
  expect(await page.getByRole("dialog", { name: "Co-op needs a server" }).innerText()).toContain("npm run host");
  await press("Back");

  await press(/^Mods/);
  const files = ["mod.yaml", "tiny.yaml"].map((name) => [name, readFileSync(`test/browser/tiny/${name}`)]);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Add a zip")]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  await chooser.setFiles({ name: "tiny.zip", mimeType: "application/zip", buffer });
  await page.getByRole("status").getByText("Added Tiny").waitFor();
  await press("Shields", "switch");
  await page.locator(".mod-row.on", { hasText: "Shields" }).waitFor();
  await press("Back");
  await press(/^Play/);
  await driver.showing("play");
  const start = await driver.place();
  await driver.walk("d", ({ x }) => x > start.x + 1);
  const packs = await page.evaluate(() => window.hulljack?.recording()?.madeWith?.map(({ id }) => id));
  expect(packs).toEqual(expect.arrayContaining(["base", "off_duty", "shields", "tiny"]));
  expect({ failed, errors: driver.told.error }).toEqual({ failed: [], errors: [] });

  await page.goto(pathToFileURL("dist/client/index.html").href);
  expect(await page.locator("#loading").innerText()).toContain("web server");
});
