import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { hostFiles } from "../../tools/page/web-host.ts";
import { Scratch } from "../cli/scratch.ts";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const MODS = ["--mod", "test/browser/tiny", "--mod", "test/browser/kept"];

function dropMod(page, id) {
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "mod.zip"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.evaluate(drop, [...zipSync({ "mod.yaml": strToU8(`id: ${id}`) })]);
}

test("saves, mods and settings follow the player to another port and another browser profile", {
  timeout: 180_000,
}, async () => {
  const scratch = new Scratch();
  const start = (command) => serve(command, "--port", "0", "--data", scratch.root, ...MODS);
  const [browser, first, second, foreign] = await Promise.all([launch(), start("play"), start("dev"), hostFiles()]);
  onTestFinished(async () => {
    await browser.close();
    for (const server of [first, second, foreign]) server.stop();
    scratch.remove();
  });
  let driver = await Driver.open(browser);
  const press = (name) => driver.page.getByRole("button", { name }).first().press("Enter");
  const shows = (text) => driver.page.getByText(text).first().waitFor();
  const saveFiles = () => readdirSync(scratch.path("saves"), { recursive: true }).sort();

  // Without the secret the page is a guest, and keeps what it has in the browser.
  await driver.page.goto(first.address);
  await shows("This page is a guest");
  await dropMod(driver.page, "from_browser");
  await shows("Added from_browser");
  await press(/^Play/);
  await driver.showing("play");
  await driver.walk("d", ({ x }) => x > 3);
  await driver.page.keyboard.press("Escape");
  await press("Save and quit");
  await shows("has not promised to keep your saves");
  await Promise.all([driver.page.waitForEvent("download"), press("Export the game")]);

  // The player's own page imports that, and plays on in the data folder.
  await Promise.all([driver.page.waitForEvent("load"), driver.page.goto(first.ownAddress)]);
  await driver.showing("title");
  await dropMod(driver.page, "dropped");
  await shows("Added dropped");
  await driver.page.getByRole("slider", { name: "Bot" }).press("ArrowRight");
  await press("Continue");
  await driver.showing("play");
  await driver.walk("a", ({ x }) => x < 2);
  await driver.ticks(20);
  const [place, tick] = [await driver.place(), await driver.tick()];
  // An extension's script throws, and the game goes on.
  await driver.page.addScriptTag({ content: 'throw new Error("from an extension")' });
  await driver.ticks(2);
  // With no pause, so it is leaving the page that saves.
  await driver.page.goto(first.address);
  await driver.showing("title");
  expect(driver.told.error).toEqual([expect.stringContaining("from an extension")]);
  await driver.page.close();
  first.stop();

  scratch.write({ "mods/copied/mod.yaml": "id: copied" });
  const third = await start("play");
  onTestFinished(third.stop);
  expect(third.address).not.toBe(first.address);
  driver = await Driver.open(browser);
  await driver.page.goto(third.ownAddress);
  expect(await driver.page.getByRole("slider", { name: "Bot" }).getAttribute("aria-valuenow")).toBe("2");
  await press("Continue");
  await driver.showing("play");
  const { start: snapshot, madeWith } = await driver.page.evaluate(() => window.hulljack.recording());
  expect([await driver.place(), snapshot.tick >= tick]).toEqual([place, true]);
  expect(madeWith.map(({ id }) => id)).toEqual(expect.arrayContaining(["from_browser", "dropped", "copied"]));
  await driver.page.keyboard.press("Escape");
  for (const name of ["Save and quit", "Saves", "Earlier", "Restore"]) await press(name);
  await driver.until(
    "it is restored",
    async () =>
      new Set(
        saveFiles()
          .filter((name) => name.endsWith(".hulljack"))
          .map(dirname),
      ).size === 2,
  );

  // `dev` plays a copy.
  const before = saveFiles();
  await driver.page.goto(second.ownAddress);
  await press("Continue");
  await driver.showing("play");
  await driver.ticks(5);
  await driver.page.keyboard.press("Escape");
  await driver.until("the copy is saved", async () => readdirSync(scratch.root).includes("dev-saves"));
  expect([saveFiles(), driver.told.error]).toEqual([before, []]);
  await driver.page.close();

  // A guest has no saves, and another site cannot read them even with the secret.
  driver = await Driver.open(browser);
  const listing = (headers) =>
    driver.page.evaluate(
      ([url, headers]) =>
        fetch(url, { headers }).then(
          ({ status }) => status,
          () => "blocked",
        ),
      [`${third.address}player/saves`, headers],
    );
  await driver.page.goto(third.address);
  await driver.page.getByRole("button", { name: /^Play/ }).waitFor();
  expect(await listing({})).toBe(403);
  await driver.page.goto(`${foreign.address}packs.json`);
  expect(await listing({ Authorization: `Bearer ${third.ownAddress.split("=")[1]}` })).toBe("blocked");
});
