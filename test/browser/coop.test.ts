import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shape, vox } from "../features/models/vox-builder.ts";
import { png } from "../pictures.ts";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

const MARKUP = "<img src=x onerror=console.error(1)>";
const FAINTING = `events: { fainted: {} }
inputs: { faint: { label: Faint, key: J, event: fainted } }
components:
  delicate:
    on:
      fainted: { do: [{ emit: { event: damage, with: { amount: 1000 } } }] }
images: { badge: { file: badge.png } }
models: { hat: { file: hat.vox } }
patches:
  agents:
    crew:
      components:
        delicate: {}
        look: { parts: { hat: { model: hat, size: [0.3, 0.3, 0.3], at: [0, 0, 1] }, pack: { texture: badge } } }
`;
const MODS = {
  Fainting: {
    "mod.yaml": "id: fainting\nname: Fainting",
    "a.yaml": FAINTING,
    "badge.png": png(2, 2),
    "hat.vox": vox(shape([1, 1, 1], [[0, 0, 0, 1]])),
  },
  Suits: {
    "mod.yaml": "id: suits\nname: Suits\npersonal: true",
    "a.yaml": "skins: { knight: { name: Knight, parts: { visor: $remove } } }",
  },
};

const press = ({ page }, name) => page.getByRole("button", { name }).press("Enter");
const says = ({ page }, text) => page.getByRole("log").getByText(text).first().waitFor();

async function addMod(driver, parent, name) {
  const folder = join(parent, name);
  mkdirSync(folder);
  for (const [path, data] of Object.entries(MODS[name])) writeFileSync(join(folder, path), data);
  await press(driver, /^Mods/);
  const [chooser] = await Promise.all([driver.page.waitForEvent("filechooser"), press(driver, "Add a folder")]);
  await chooser.setFiles(folder);
  await driver.page.getByRole("status").getByText(`Added ${name}`).waitFor();
  await press(driver, "Back");
}

function own({ page }) {
  return page.evaluate(() => {
    const { player } = window.hulljack;
    const state = (id) => [...player.components.values()].find(({ type }) => type.id === id).state;
    return { x: state("base:position").x, y: state("base:position").y, dead: state("base:health").dead };
  });
}

const walk = (driver, key, arrived) => driver.hold(key, `${key} ends`, async () => arrived(await own(driver)));

test("two pages meet by link over plain http, share a mod, keep a personal one, revive, and extract", {
  timeout: 240_000,
}, async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  const [served, browser] = await Promise.all([
    serve("--mod", "test/browser/tiny", "--port", "0"),
    launch("--host-resolver-rules=MAP heist.local 127.0.0.1"),
  ]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const both = [await Driver.open(browser), await Driver.open(browser)];
  const [host, guest] = both;

  const received = new Set();
  guest.page.on("response", (response) => response.ok() && received.add(response.url().match(/\w+\.(png|vox)/)?.[0]));

  await Promise.all(both.map(({ page }) => page.goto(`http://heist.local:${new URL(served.address).port}/`)));
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await Promise.all([addMod(host, folder, "Fainting"), addMod(guest, folder, "Suits")]);
  await press(host, "Co-op");
  await host.page.getByText("One moment").waitFor({ state: "detached" });
  await host.page.getByLabel("Your name").fill("Host");
  await press(host, "Host a room");

  await guest.page.goto(await host.page.getByLabel("Send this link").inputValue());
  await guest.page.getByText("in this room only: Fainting").waitFor();
  await guest.page.getByLabel("Your name").fill("Guest");
  await press(guest, /^Join$/);
  await guest.page.getByLabel("Say").fill(MARKUP);
  await guest.page.keyboard.press("Enter");
  await says(host, MARKUP);
  await host.page.reload();
  await says(guest, "Host is back.");
  await guest.page.getByText("Mode: ").waitFor();
  await guest.page.getByText("Personal mods, only for you: Suits.").waitFor();
  await guest.page.getByRole("slider", { name: "Suit" }).press("ArrowRight");
  await press(guest, "I am ready");
  await press(host, /^Start$/);
  for (const { page } of both) await page.waitForFunction(() => window.hulljack.player !== undefined);

  await guest.page.keyboard.press("Enter");
  await guest.page.getByLabel("Say").fill("Coming");
  await guest.page.keyboard.press("Enter");
  await says(host, "Guest: Coming");
  expect(await guest.page.getByRole("dialog").count()).toBe(0);

  await walk(host, "d", ({ x }) => x > 3.4);
  await host.page.keyboard.press("f");
  await press(host, "Rob <b>the</b>");
  for (const driver of both) await driver.until("the crew is aboard", () => driver.see("tiny:dummy"));

  // Against the walls, where both end up however late their keys are let go.
  for (const driver of both) {
    await walk(driver, "w", ({ y }) => y < 1.6);
    await walk(driver, "a", ({ x }) => x < 1.45);
    await walk(driver, "s", ({ y }) => y > 5.2);
  }
  await host.page.keyboard.press("f");
  await host.until("the prize is taken", () => host.carries("base:black_ledger"));
  await guest.page.keyboard.press("j");
  await guest.until("the guest is down", async () => (await own(guest)).dead);
  await host.hold("f", "the guest is up", async () => !(await own(guest)).dead);

  for (const driver of both) await walk(driver, "w", ({ y }) => y < 1.6);
  await host.hold("f", "the crew is home", () => host.see("base:contract_board"));
  for (const { page } of both) await page.getByRole("dialog").getByText("Job done").waitFor();

  const personalOf = ({ page }) =>
    page.evaluate(() => [window.hulljack.game.content.personalPacks.length, ...window.hulljack.game.skins.values()]);
  expect(await Promise.all(both.map(personalOf))).toEqual([
    [0, "suits:knight"],
    [1, "suits:knight"],
  ]);
  expect([...received]).toEqual(expect.arrayContaining(["badge.png", "hat.vox"]));

  const home = await host.tick();
  const hashesOf = async ({ page }) => new Map(await page.evaluate(() => window.hulljack.recording().hashes));
  await host.until("both have a hash for one tick", async () => {
    const [ours, theirs] = await Promise.all(both.map(hashesOf));
    const shared = [...ours].filter(([tick]) => theirs.has(tick));
    for (const [tick, hash] of shared) expect(theirs.get(tick)).toBe(hash);
    return shared.some(([tick]) => tick > home);
  });

  await guest.page.reload();
  await press(guest, /^Join$/);
  await guest.showing("menu");
  expect(await guest.page.evaluate(() => window.hulljack.game.seats.size)).toBe(2);
  expect(both.flatMap(({ told }) => told.error)).toEqual([]);
});
