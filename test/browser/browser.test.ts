import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { Button } from "../../src/features/controls/controls.ts";
import { launch } from "../../tools/page/browser.ts";
import { hulljack, type Served, serve } from "../server/command.ts";
import { Driver } from "./driver.ts";

const TINY = fileURLToPath(new URL("tiny", import.meta.url));
const SLOW = { timeout: 180_000 };

const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
let browser: Browser;
let served: Served;
let driver: Driver;

beforeAll(async () => {
  served = await serve("play", "--port", "0", "--mod", TINY);
  browser = await launch();
});
afterAll(async () => {
  served?.stop();
  await browser?.close();
  rmSync(folder, { recursive: true });
});
beforeEach(async () => {
  driver = await Driver.open(browser, { draws: true });
});
afterEach(() => driver.page.close());

const button = (name: string | RegExp) => driver.page.getByRole("button", { name });

async function openTitle(address = served.address): Promise<void> {
  await driver.page.goto(`${address}?seed=7`);
  await driver.showing("title");
}

async function openBoard(): Promise<void> {
  await driver.walk("d", ({ x }) => x > 3.4);
  await driver.page.keyboard.press("f");
  await driver.showing("menu");
}

/** How often the player's recorded controls have pressed a button. */
async function pressesOf(bit: number): Promise<number> {
  const recording = await driver.page.evaluate(() => window.hulljack?.recording());
  const held = (recording?.intents ?? [])
    .flatMap(([, intents]) => intents)
    .flatMap((intent) => (intent.seat === 1 && "controls" in intent ? [(intent.controls.buttons & bit) !== 0] : []));
  return held.filter((down, index) => down && !held[index - 1]).length;
}

test("a heist is played from the title screen by keys and mouse, and replays in Node", SLOW, async () => {
  const { page } = driver;
  await openTitle();
  await page.getByRole("slider", { name: "Bot crewmates" }).press("ArrowLeft");
  await button("Play").click();
  await driver.showing("play");
  expect(await page.evaluate(() => [window.hulljack?.game?.seed, window.hulljack?.game?.seats.size])).toEqual([7, 1]);

  await openBoard();
  await button("Rob <b>the</b> { $skiff }").click();
  await driver.until("the crew is aboard", () => driver.see("tiny:dummy"));
  expect(await pressesOf(Button.use)).toBe(0);

  await driver.walk("w", ({ y }) => y < 1.6);
  await driver.walk("d", ({ x }) => x > 4.4);
  await driver.until("the dummy is hit", async () => {
    await driver.pointAt(await driver.place("tiny:dummy"));
    await page.mouse.down();
    await page.mouse.up();
    await driver.ticks(12);
    return Number((await driver.see("tiny:dummy"))?.state["base:health"]?.current) < 10_000;
  });

  await driver.hold("f", "the crate is open", () => driver.see("base:credit_chip"));
  await page.keyboard.press("f");
  await driver.until("the loot is taken", () => driver.carries("base:credit_chip"));

  await driver.walk("a", ({ x }) => x < 1.45);
  await driver.walk("s", ({ y }) => y > 5.2);
  await page.keyboard.press("f");
  await driver.until("the prize is taken", () => driver.carries("base:black_ledger"));
  await driver.walk("w", ({ y }) => y < 1.6);
  await driver.hold("f", "the crew is home", () => driver.see("base:contract_board"));

  await driver.showing("menu");
  expect(await page.getByRole("dialog").innerText()).toMatch(/Job done[\s\S]*\+100[\s\S]*Credit chip/);
  await page.keyboard.press("Enter");
  await driver.showing("play");

  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Save recording").click()]);
  const file = join(folder, "played.json");
  await download.saveAs(file);
  const [ticks, hash] = JSON.parse(readFileSync(file, "utf8")).hashes.at(-1);
  expect(ticks).toBe(await driver.tick());
  const replayed = await hulljack("replay", file, "--mod", TINY, "--json");
  expect(JSON.parse(replayed.stdout)).toEqual({ ok: true, ticks, hash });
  expect(driver.told.error).toEqual([]);
});

test("a whole job is played in first person, and the pointer is held only while steering", SLOW, async () => {
  const { page } = driver;
  const facing = async () => Math.round(Number((await driver.see("base:crew"))?.state["base:position"]?.facing)) % 360;
  const isHeld = () => page.evaluate(() => document.pointerLockElement !== null);
  const turnRight = async (to: number) => {
    await page.keyboard.press("e");
    await page.keyboard.press("e");
    await driver.until(`it faces ${to}`, async () => (await facing()) === to);
  };
  await openTitle();
  await page.getByRole("slider", { name: "Bot crewmates" }).press("ArrowLeft");
  await button("Play").press("Enter");
  await driver.showing("play");
  await page.keyboard.press("z");
  await driver.until("the pointer is held", isHeld);

  await driver.walk("w", ({ x }) => x > 3.4);
  await page.keyboard.press("f");
  await driver.until("a menu frees the pointer", async () => !(await isHeld()));
  await driver.showing("menu");
  await button("Rob <b>the</b> { $skiff }").press("Enter");
  await driver.until("the crew is aboard", () => driver.see("tiny:dummy"));
  await driver.until("the pointer is held again", isHeld);

  await driver.walk("a", ({ y }) => y < 1.6);
  await driver.walk("s", ({ x }) => x < 1.45);
  await turnRight(90);
  await driver.walk("w", ({ y }) => y > 5.2);
  await page.keyboard.press("f");
  await driver.until("the prize is taken", () => driver.carries("base:black_ledger"));
  await driver.walk("s", ({ y }) => y < 1.6);
  await page.mouse.move(100, 180);
  await driver.ticks(4);
  const before = await facing();
  await page.mouse.move(200, 180);
  await driver.until("100 pixels have turned it 14 degrees", async () => Math.abs((await facing()) - before - 14) <= 1);
  await driver.hold("f", "the crew is home", () => driver.see("base:contract_board"));
  await driver.showing("menu");
  expect(await page.getByRole("dialog").innerText()).toMatch(/Job done/);

  await page.keyboard.press("Enter");
  await driver.until("the pointer is held at home", isHeld);
  await page.evaluate(() => document.exitPointerLock());
  await driver.showing("pause");
  expect(driver.told.error).toEqual([]);
});

test(
  "a recording that bots made in Node, on a real ship, replays to the same hashes in Chromium",
  SLOW,
  async ({ onTestFinished }) => {
    const file = join(folder, "simulated.json");
    const simulated = await hulljack(
      "sim",
      "--seed",
      "1",
      "--crew",
      "2",
      "--ticks",
      "2400",
      "--record",
      file,
      "--json",
    );
    const { ticks, hash } = JSON.parse(simulated.stdout);
    expect(ticks).toBeGreaterThan(400);
    const plain = await serve("play", "--port", "0");
    onTestFinished(plain.stop);
    await openTitle(plain.address);
    const replayed = await driver.page.evaluate((text) => window.hulljack?.replay(text), readFileSync(file, "utf8"));
    expect(replayed).toEqual({ ok: true, ticks, hash });
    expect(driver.told.error).toEqual([]);
  },
);

test("keys are rebound and kept, losing focus pauses and frees them, and faults are told", SLOW, async () => {
  const { page } = driver;
  await openTitle();
  await page.keyboard.press("Enter");
  await driver.showing("play");

  for (const key of ["h", "h"]) await page.keyboard.press(key);
  await driver.until("both are logged", async () => driver.told.log.length === 2);
  expect(driver.told).toEqual({ log: ["Oops", "Oops"], error: [expect.stringMatching(/^tiny\/tiny\.yaml:\d+: /)] });

  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Medkit" }).click({ button: "right" });
  await driver.until("it is dropped", async () => !(await driver.carries("base:medkit")));
  await page.keyboard.press("Tab");

  await page.keyboard.down("c");
  await driver.until("the key is seen", async () => (await pressesOf(Button.sneak)) === 1);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await driver.showing("pause");
  const pausedAt = await driver.tick();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await button("Controls").click();
  await button(/^Right D/).click();
  await page.getByRole("alert").waitFor();
  await page.keyboard.press("l");
  await button(/^Right L/).waitFor();
  await page.keyboard.press("Escape");
  await button(/^Right L/).waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await button("Controls").waitFor({ state: "detached" });
  expect(await driver.tick()).toBe(pausedAt);
  await page.keyboard.press("Escape");
  await driver.ticks(2);
  const recording = await page.evaluate(() => window.hulljack?.recording());
  const own = recording?.intents.flatMap(([, intents]) => intents).filter(({ seat }) => seat === 1);
  expect(own?.at(-1)).toMatchObject({ controls: { buttons: 0 } });
  expect(await pressesOf(Button.use)).toBe(0);

  await openTitle();
  await page.keyboard.press("Enter");
  await driver.walk("l", ({ x }) => x > 3.4);
  await page.keyboard.press("f");
  await button("Hopeless").click();
  expect(await page.getByRole("dialog", { name: "That did not work" }).innerText()).toContain("cannot be made");
});

describe("a clear page", () => {
  const pageSays = (heading: string) => driver.page.getByRole("dialog", { name: heading }).innerText();

  /** The server would refuse some of these files, so the page is handed them directly. */
  async function openWith(text: string, pack = 1): Promise<void> {
    const packs = await (await fetch(`${served.address}packs.json`)).json();
    packs[pack].files.push({ path: "slip.yaml", text });
    await driver.page.route("**/packs.json", (route) => route.fulfill({ json: packs }));
    await driver.page.goto(served.address);
  }

  test("tells of missing WebGL", SLOW, async () => {
    await driver.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, {
        getContext(this: HTMLCanvasElement, kind: string, options: object) {
          return kind === "2d" ? getContext.call(this, kind, options) : null;
        },
      });
    });
    await driver.page.goto(served.address);
    expect(await pageSays("This browser has no WebGL")).toContain("graphics acceleration");
  });

  test("tells of a problem in the base game, with its line", SLOW, async () => {
    await openWith("agents:\n  odd: { extends: crat }", 0);
    expect(await pageSays("The content has problems")).toContain("content/slip.yaml:2");
  });

  test("tells of a mode whose level cannot be made", SLOW, async () => {
    await openWith(`
      modes:
        doomed: { name: Doomed, level: doomed, player: crew }
      levels:
        doomed: { extends: courier, rooms: { sealed: { count: 1 } } }
      rooms:
        sealed: { tags: [sealed], weight: 0, map: "#+#\\n#.#\\n###" }`);
    await button("Doomed").click();
    expect(await pageSays("The game could not start")).toContain("tiny:doomed cannot be made");
  });
});
