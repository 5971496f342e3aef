import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { type Served, serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

const TINY = fileURLToPath(new URL("tiny", import.meta.url));
const WIDGETS = fileURLToPath(new URL("widgets", import.meta.url));
const SLOW = { timeout: 180_000 };

let browser: Browser;
let served: Served;
let driver: Driver;
let pad: FakePad;

beforeAll(async () => {
  served = await serve("play", "--port", "0", "--mod", TINY, "--mod", WIDGETS);
  browser = await launch();
});
afterAll(async () => {
  served?.stop();
  await browser?.close();
});
beforeEach(async () => {
  driver = await Driver.open(browser);
  pad = await FakePad.plugInto(driver);
  await driver.page.goto(`${served.address}?seed=7`);
  await driver.showing("title");
});
afterEach(() => driver.page.close());

test("a gamepad alone types, rebinds, walks, reaches a mod's input and reports a bug", SLOW, async () => {
  const { page } = driver;
  await pad.choose("Co-op");
  await pad.focus(page.getByLabel("Join by code"));
  for (const button of ["A", "A", "Right", "LB", "A", "Down", "A", "X", "B"] as const) await pad.press(button);
  expect(await page.getByLabel("Join by code").inputValue()).toBe("aB");
  await pad.press("B");

  await pad.choose("Play");
  await driver.showing("play");
  await pad.press("Menu");
  await pad.choose("Settings");
  await pad.focus(page.getByRole("slider", { name: "Music" }));
  await pad.press("Left");
  await pad.choose("Controls");
  await pad.choose("Interact");
  for (const button of ["X", "B", "B", "B"] as const) await pad.press(button);
  await driver.showing("play");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("hulljack.settings") ?? ""))).toMatchObject({
    music: 0.4,
    buttons: { interact: "PadX", drop: "PadA" },
  });

  await pad.press("Down");
  while ((await page.locator(".picker [aria-current=true]").textContent()) !== "Fumble") await pad.press("Down");
  await pad.press("A");
  await driver.until("the mod hears its input", async () => driver.told.log.some((line) => line.includes("Oops")));

  await pad.walk({ x: 1, y: 0 }, ({ x }) => x > 3.4);
  await pad.press("X");
  await driver.showing("menu");
  await pad.choose("Rob <b>the</b>");
  await driver.until("the crew is aboard", () => driver.see("tiny:dummy"));

  await pad.press("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), pad.choose("Save a bug report")]);
  const files = unzipSync(readFileSync(await download.path()));
  const read = (name: string) => strFromU8(files[name] ?? new Uint8Array());
  expect(read("log.txt")).toMatch(/info +script .*Oops.*error script/s);
  expect(read("mods.json")).toContain('"tiny"');
  expect(await page.evaluate((text) => window.hulljack?.replay(text).ok, read("recording.json"))).toBe(true);
});

test("axe-core finds no serious fault in any menu, and every kind of widget can be used", SLOW, async () => {
  const { page } = driver;
  const faults: string[] = [];
  const audit = async (screen: string) => {
    await page.locator(`.screen.${screen}:not([inert])`).waitFor();
    const found = await page.evaluate(async () => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  };
  const open = async (name: string | RegExp, screen: string) => {
    await page.getByRole("button", { name }).first().press("Enter");
    await audit(screen);
  };
  const visit = async (name: string | RegExp, screen: string) => {
    await open(name, screen);
    await page.keyboard.press("Escape");
  };
  await page.evaluate(axe.source);
  await audit("title");
  await visit(/^Mods/, "mods");
  await visit("Recordings", "recordings");
  await visit("Saves", "saves");
  await open("Settings", "options");
  await visit("Controls", "controls");
  await page.keyboard.press("Escape");
  await open("Co-op", "coop");
  await open("Host a room", "lobby");
  await open("Leave", "title");

  await pad.choose("Play");
  await driver.showing("play");
  for (const [button, screen] of [
    ["Menu", "pause"],
    ["Up", "inventory"],
    ["View", "map-panels"],
  ] as const) {
    await pad.press(button);
    await audit(screen);
    await pad.press("B");
  }
  expect(await page.locator("#hud-layouts").textContent()).toBe("Desk level 2");
  const arePainted = (all: HTMLCanvasElement[]) =>
    all.map((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
  expect(await page.locator("#hud-layouts canvas").evaluateAll(arePainted)).toEqual([true, true]);

  const desk = (what: string, wanted: Record<string, number | boolean>) =>
    driver.until(what, async () => {
      const state = (await driver.see("base:crew"))?.state["widgets:desk"];
      return Object.entries(wanted).every(([name, value]) => state?.[name] === value);
    });
  await page.keyboard.press("j");
  await driver.showing("menu");
  for (const button of ["Down", "Right", "A", "Down", "X"] as const) await pad.press(button);
  await desk("the gamepad has pressed and flagged", { pressed: 1, flagged: 4 });
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "Shift+Enter"])
    await page.keyboard.press(key).then(() => driver.ticks(2));
  await desk("the keys have pressed and flagged", { pressed: 5, flagged: 8 });
  await page.getByRole("button", { name: "Cell 1" }).click({ button: "right" });
  await page.getByRole("switch", { name: "Power" }).click();
  await page.getByRole("slider", { name: "Level" }).press("ArrowRight");
  await page.getByLabel("Word").fill("<b>hi</b>");
  await page.keyboard.press("Enter");
  await page.getByText("You wrote <b>hi</b>").waitFor();
  await desk("the inputs have been used", { flagged: 0, on: true, level: 3 });
  await audit("menu");
  await page.getByRole("tab", { name: "Gallery" }).click();
  await page.getByRole("button", { name: "Pistol" }).first().focus();
  expect(await page.getByRole("tooltip").textContent()).toContain("Against what you hold");
  await audit("menu");
  await open("Burn it", "menu-question");
  for (const button of ["Down", "A"] as const) await pad.press(button);
  await desk("the question has been answered", { burnt: 1 });
  await pad.press("B");
  await driver.showing("play");

  await pad.walk({ x: 1, y: 0 }, ({ x }) => x > 3.4);
  await pad.press("A");
  await audit("menu");
  expect(faults).toEqual([]);
});
