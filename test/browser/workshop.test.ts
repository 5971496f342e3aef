import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hulljack, serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

/** A guard that stands in the berth, and neither sees nor hears the crew. */
const WATCHMAN = `agents:
  watchman:
    extends: guard
    components:
      health: { max: 80 } # Sturdier than most.
      sight: { range: 0 }
      hearing: $remove
      duty: { roams: 0 }
      fragile: { factor: 2 }
      shielded: {}
components:
  shielded:
    on:
      damage: { do: [cancel] }
patches:
  rooms:
    "tiny:berth":
      map: |
        #######
        +@.t*b#
        #######
      legend: { t: watchman }
`;

let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

test("the workshop inspects, saves, traces, spawns and rewinds, and it all replays", { timeout: 180_000 }, async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  const mod = join(folder, "work");
  const file = join(mod, "watchman.yaml");
  mkdirSync(mod);
  writeFileSync(join(mod, "mod.yaml"), "id: work\ndepends: { tiny: '*' }");
  writeFileSync(file, WATCHMAN);
  const served = await serve("dev", "test/browser/tiny", mod, "--port", "0");
  const driver = await Driver.open(browser);
  const { page } = driver;
  onTestFinished(async () => {
    await page.close();
    served.stop();
    rmSync(folder, { recursive: true });
  });
  const panel = page.getByRole("complementary", { name: "Workshop" });
  const press = (name) => panel.getByRole("button", { name, exact: true }).click();
  const open = (name) => panel.getByRole("tab", { name }).click();
  const shows = (where, pattern) => panel.locator(where).filter({ hasText: pattern }).first().waitFor();
  const clickAt = async (place) => {
    await driver.pointAt(place);
    await page.mouse.down();
    await page.mouse.up();
  };
  const edit = async (path, yaml) => {
    await press(`Edit ${path}`);
    await panel.getByRole("textbox", { name: path }).fill(yaml);
    await page.keyboard.press("Enter");
  };
  const run = async (yaml) => {
    await open("Spawn & run");
    await panel.getByRole("textbox", { name: "Action" }).fill(yaml);
    await page.keyboard.press("Control+Enter");
  };

  await page.setViewportSize({ width: 900, height: 500 });
  await page.goto(`${served.address}?seed=7`);
  await page.getByRole("button", { name: "Play" }).click();
  await driver.ticks(10);
  await page.keyboard.press("F1");

  // Neither typing nor selecting reaches the crew.
  const crew = async () => [await driver.place(), (await driver.see("base:pistol")).state];
  const before = await crew();
  await panel.getByRole("textbox", { name: "Filter agents" }).click();
  await page.keyboard.down("d");
  await driver.ticks(5);
  await page.keyboard.up("d");
  await page.keyboard.press("Escape");
  await clickAt(await driver.place("work:watchman"));
  await shows("h2", /^watchman #/);
  await driver.ticks(5);
  expect([await page.evaluate(() => window.hulljack.showing), await crew()]).toEqual(["play", before]);

  await press("Pause");
  const max = '[data-field="health.max"]';
  await shows(max, /80\s*work\/watchman\.yaml:5/);
  await shows('[data-field="duty.stroll"]', /1\.6\s*guards\/behaviour\.yaml:\d+/);
  await open("Behaviour");
  expect(await panel.locator('[data-state][aria-current="true"]').getAttribute("data-state")).toBe(
    await page.evaluate(() => {
      const [guard] = window.hulljack.game.world.ofKind("work:watchman");
      return [...guard.components.values()].find(({ type }) => type.id === "base:behaviour").state.state;
    }),
  );

  await open("Inspect");
  await edit("health.max", "-1");
  await shows("[role=status]", /out of range/);
  await panel.getByRole("textbox", { name: "health.max" }).fill("250");
  await page.keyboard.press("Enter");
  await shows(max, /250\s*work\/watchman\.yaml:5/);
  expect(readFileSync(file, "utf8")).toBe(WATCHMAN.replace("max: 80", "max: 250"));
  await press("Undo");
  await shows(max, /80\s*work/);
  expect(readFileSync(file, "utf8")).toBe(WATCHMAN);
  await edit("health.current", "33");
  expect((await driver.see("work:watchman")).state["base:health"].current).toBe(33);

  await open("Trace");
  await panel.getByRole("combobox", { name: "Event" }).selectOption("base:damage");
  await run("emit: damge");
  await shows("[role=status]", /no `damge`.*`damage`/s);
  await run("emit: { event: damage, with: { amount: 10 } }");
  await open("Trace");
  await shows(
    ".ws-entry",
    /damage to watchman.*fragile.*event\.amount 10 → 20.*shielded.*cancels it.*watchman\.yaml:14/,
  );

  const paused = await driver.tick();
  await press("Step");
  expect(await driver.tick()).toBe(paused + 1);
  for (const overlay of ["paths", "sight", "noise"]) await press(overlay);
  await run("noise: { reach: 5 }");
  await press("Resume");
  await driver.ticks(45);
  await press("Pause");

  await panel.getByRole("combobox", { name: "Agent to spawn" }).fill("dummy");
  await press("Spawn");
  await clickAt({ x: 2.5, y: 1.5 });
  await shows("h2", /^dummy #/);
  const { x, y } = await driver.place("tiny:dummy");
  expect(Math.hypot(x - 2.5, y - 1.5)).toBeLessThan(0.3);
  const spawned = await driver.tick();
  await press("1 s");
  expect([await driver.tick(), await driver.see("tiny:dummy")]).toEqual([spawned - 40, undefined]);

  await page.keyboard.press("F1");
  await panel.waitFor({ state: "detached" });
  await driver.ticks(5);
  const played = join(folder, "played.json");
  writeFileSync(played, JSON.stringify(await page.evaluate(() => window.hulljack.recording())));
  const [ticks, hash] = JSON.parse(readFileSync(played, "utf8")).hashes.at(-1);
  expect(JSON.parse((await hulljack("replay", played, "--json")).stdout)).toEqual({ ok: true, ticks, hash });
  // The browser itself notes the one save that was refused.
  expect(driver.told.error).toEqual([expect.stringContaining("status of 400")]);
});

test("under `play`, F1 opens nothing and fetches nothing", async ({ onTestFinished }) => {
  const served = await serve("play", "--port", "0");
  onTestFinished(() => served.stop());
  const driver = await Driver.open(browser);
  const { page } = driver;
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(served.address);
  await page.getByRole("button", { name: "Play" }).click();
  await page.keyboard.press("F1");
  await driver.ticks(10);
  expect([await page.locator(".workshop").count(), fetched.filter((url) => url.includes("workshop"))]).toEqual([0, []]);
});
