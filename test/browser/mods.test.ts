import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const MARKUP = "<img src=x onerror=console.error(1)>";
const HARDY = "patches: { agents: { crew: { components: { health: { max: 321, current: 321 } } } } }";
const LUCKY =
  "components: { lucky: { state: { n: 7 } } }\npatches: { agents: { crew: { components: { lucky: {} } } } }";
const BROKEN = "agents:\n  imp: { extends: gaurd }";

function dropZip(page, id, manifest, content) {
  const zip = zipSync({
    [`${id}-main`]: { "mod.yaml": strToU8(`id: ${id}\n${manifest}`), "a.yaml": strToU8(content) },
  });
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "mod.zip"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zip],
  );
}

/** Gives the record, after writing one if it is given. */
function storedChoices(page, record?) {
  return page.evaluate(async (written) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await result(indexedDB.open("hulljack.mods")))
      .transaction("choices", "readwrite")
      .objectStore("choices");
    if (written) store.put(written, "choices");
    return result(store.get("choices"));
  }, record);
}

test("mods are added, played, kept, and left out when broken", { timeout: 180_000 }, async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  mkdirSync(join(folder, "agents"));
  writeFileSync(join(folder, "mod.yaml"), "id: hardy\nname: Hardy");
  writeFileSync(join(folder, "agents", "crew.yaml"), HARDY);
  const [served, browser] = await Promise.all([serve("--mod", "test/browser/tiny", "--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  // A real click waits for several frames, which are slow with no GPU.
  const press = (name, role = "button") => page.getByRole(role, { name }).press("Enter");
  const told = (text) => page.getByRole("status").getByText(text).waitFor();
  const turnedOn = () => page.locator(".mod-row.on .name").allInnerTexts();
  const play = async () => {
    await press(/^Play/);
    await driver.showing("play");
    const { state } = await driver.see("base:crew");
    expect([state["base:health"].current, state["lucky:lucky"].n]).toEqual([321, 7]);
  };

  await page.goto(`${served.address}?seed=7`);
  await press(/^Mods/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Add a folder")]);
  await chooser.setFiles(folder);
  await told("Added Hardy, and turned it on.");
  await dropZip(page, "lucky", `name: "${MARKUP}"\nabout: "${MARKUP}"`, LUCKY);
  await told(`Added ${MARKUP}, and turned it on.`);
  expect(await page.locator("#screens img:not(.mod-icon)").count()).toBe(0);
  await press("Move up");
  await driver.until("it has moved", async () => (await turnedOn()).at(-2) === MARKUP);
  await press("Back");
  await play();

  await dropZip(page, "imp", "name: Imp", BROKEN);
  await told("Added Imp, but it has problems and is left out.");
  await dropZip(page, "hardy", "name: Hardy", BROKEN);
  await press("Keep the copy I have");
  await press("Quit to title");
  await press("Quit, and lose this game?");
  await press(/Left out: Imp/);
  expect(await turnedOn()).toContain("Off duty");
  await press("Off duty", "switch");
  await driver.until("it is stored as off", async () =>
    (await storedChoices(page)).choices.some(({ id, on }) => id === "off_duty" && !on),
  );

  await page.reload();
  await press(/Left out: Imp/);
  expect(await page.getByRole("region", { name: "Imp" }).innerText()).toMatch(
    /imp\/a\.yaml:2.*`guard`.*\s+2 \|.*gaurd/,
  );
  expect(await turnedOn()).toEqual(["Tiny", "The station", MARKUP, "Hardy", "Imp"]);
  await dropZip(page, "imp", "name: Imp", BROKEN);
  await press("Replace it anyway");
  await told("Replaced your copy of Imp, but it has problems and is left out.");
  await press("Arms race", "switch");
  await told("for Arms race.");
  await press("Back");
  await play();
  const packs = await page.evaluate(() => [...window.hulljack.game.content.all({ name: "components" }).keys()]);
  expect(packs.some((id) => id.startsWith("shields:"))).toBe(true);

  await page.goto(`${served.address}?seed=7&mods=off`);
  await press(/Your mods are not loaded/);
  expect(await page.locator(".mod-row .place:not(:empty)").count()).toBe(1);
  await storedChoices(page, { version: 2 });
  await press("Imp", "switch");
  await told("from a later Hulljack");
  expect(await storedChoices(page)).toEqual({ version: 2 });
  expect(driver.told.error).toEqual([]);
});
