import { strToU8, zipSync } from "fflate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readSave } from "../../src/session/saves/file.ts";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const QUOTA_BYTES = 200_000;
const browser = await launch();
afterAll(() => browser.close());

async function visit() {
  const served = await serve("--port", "0", "--mod", "test/browser/tiny", "--mod", "test/browser/kept");
  const driver = await Driver.open(browser);
  const { page } = driver;
  onTestFinished(() => {
    served.stop();
    return page.close();
  });
  const press = (name) => page.getByRole("button", { name }).first().press("Enter");
  const warns = (text) => page.getByRole("alert").getByText(text).waitFor();
  return { served, driver, page, press, warns };
}

/** What is really in a store that the page has made. */
function stored(page, ...names) {
  return page.evaluate(async ([name, store]) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    return result(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
  }, names);
}

const storedTicks = async (page) => (await stored(page, "hulljack.saves", "slots")).map(({ summary }) => summary.ticks);

/** Writes noise to another database of the same site, in ever smaller pieces, until not even the least fits. */
function fillStore(page) {
  return page.evaluate(async () => {
    const request = indexedDB.open("ballast");
    request.onupgradeneeded = () => request.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((resolve) => request.addEventListener("success", resolve));
    for (let size = 32_768; size >= 256; ) {
      const transaction = request.result.transaction("noise", "readwrite");
      transaction.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
      await new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve, onabort: resolve }));
      if (transaction.error) size /= 2;
    }
    request.result.close();
  });
}

test("when the server dies in mid-game, the page says so, and the game goes on alone", {
  timeout: 180_000,
}, async () => {
  const { served, driver, page, press, warns } = await visit();
  await page.goto(served.address);
  await press("Co-op");
  await page.getByText("One moment").waitFor({ state: "detached" });
  await press("Host a room");
  await press(/^Start$/);
  await page.waitForFunction(() => window.hulljack.player !== undefined);
  await driver.walk("d", ({ x }) => x > 3.4);
  await driver.ticks(20);

  served.kill();
  await page.getByRole("log").getByText("Reconnecting").waitFor();
  const [tick, place] = [await driver.tick(), await driver.place()];
  // Past the two minutes for which it tries.
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 180_000;
  });
  await warns("The server cannot be reached.");
  await driver.until("the last tick is stored", async () => (await storedTicks(page))[0] >= tick);

  await press("Back");
  await press("Continue");
  await driver.showing("play");
  expect(await driver.place()).toEqual(place);
  expect(driver.told.error.filter((line) => !line.includes("ERR_CONNECTION"))).toEqual([]);
});

test("a full store keeps the last save, and saving goes on once there is room", { timeout: 180_000 }, async () => {
  const { served, driver, page, press, warns } = await visit();
  const { origin } = new URL(served.address);
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => console.log("asked to persist");
  });
  // First, since Chromium remembers how much room it last found.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: QUOTA_BYTES });
  await page.goto(served.address);
  await press(/^Play/);
  await driver.until("it is saved", async () => (await storedTicks(page)).length > 0);
  const before = await storedTicks(page);

  await fillStore(page);
  await driver.walk("d", ({ x }) => x > 3.4);
  await page.keyboard.press("Escape");
  await warns("storage is full");
  const tick = await driver.tick();
  for (const name of ["Save and quit", "Saves"]) await press(name);
  await page.getByText("Not stored.").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(/^Export$/)]);
  const file = Buffer.concat(await (await download.createReadStream()).toArray());
  expect([readSave(file).summary.ticks, await storedTicks(page)]).toEqual([tick, before]);

  // The player clears the site's data, which also closes the page's connection to it.
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await press("Heist, 0 cr");
  await driver.ticks(2);
  await page.keyboard.press("Escape");
  await page.getByRole("alert").waitFor({ state: "detached" });
  expect(await storedTicks(page)).toEqual([await driver.tick()]);
  expect(driver.told).toEqual({ log: ["asked to persist"], error: [] });

  // A `put` may also throw, which aborts nothing. No half of a mod may stay.
  const zip = zipSync({ "mod.yaml": strToU8("id: halved") });
  await page.evaluate(
    (bytes) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "choices") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
      };
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "mod.zip"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zip],
  );
  await page.getByText("what did not fit").first().waitFor();
  expect(await stored(page, "hulljack.mods", "mods")).toEqual([]);
});
