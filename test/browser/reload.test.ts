import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hulljack, serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";

/** A guard that stands still with its back to the crew, and that a file of the test's own patches. */
const WATCHMAN = `
agents:
  watchman:
    extends: guard
    components: { sight: { range: 0 }, hearing: $remove, duty: { roams: 0 }, health: { current: 33 } }
patches:
  rooms: { "tiny:skiff": { legend: { t: watchman } } }
`;

const tuning = (max, step) => `
components:
  tally:
    state: { n: 0 }
    on:
      think: { do: [{ set: { this.n: ${step} } }] }
patches:
  agents:
    guard: { components: { tally: {}, health: { max: ${max} } } }
`;

test("saving a file changes the running heist, a slip is shown, and all of it replays", { timeout: 180_000 }, async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  const mod = join(folder, "work");
  const save = (name, text) => writeFileSync(join(mod, name), text);
  mkdirSync(mod);
  save("mod.yaml", "id: work\ndepends: { tiny: '*' }");
  save("watchman.yaml", WATCHMAN);
  save("tuning.yaml", tuning(70, 1));
  const [served, browser] = await Promise.all([serve("dev", "test/browser/tiny", mod, "--port", "0"), launch()]);
  onTestFinished(async () => {
    served.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const driver = await Driver.open(browser);
  const { page } = driver;
  const watchman = async () => (await driver.see("work:watchman"))?.state;
  const maxHealth = () =>
    page.evaluate(() => {
      const [guard] = window.hulljack.game.world.ofKind("work:watchman");
      return [...guard.components.values()].find(({ type }) => type.id === "base:health").settings.max;
    });

  await page.goto(`${served.address}?seed=7`);
  await page.getByRole("button", { name: "Play" }).click();
  await driver.walk("d", ({ x }) => x > 3.4);
  await page.keyboard.press("f");
  await page.getByRole("button", { name: "Rob" }).click();
  await driver.until("the guard has thought", async () => (await watchman())?.["work:tally"].n === 1);
  const places = async () => [await driver.place(), await driver.place("work:watchman")];
  const before = await places();

  save("tuning.yaml", tuning(250, 2));
  await driver.until("the new handler has run", async () => (await watchman())["work:tally"].n === 2);
  expect([await maxHealth(), (await watchman())["base:health"].current, await places()]).toEqual([250, 33, before]);

  save("tuning.yaml", tuning(300, "this.m"));
  expect(await page.getByRole("alert").innerText()).toMatch(/work\/tuning\.yaml:6.*no field `m`/);
  await driver.ticks(20);
  expect(await maxHealth()).toBe(250);

  save("tuning.yaml", tuning(300, 3));
  await page.getByRole("alert").waitFor({ state: "detached" });
  await driver.until("the mended handler has run", async () => (await watchman())["work:tally"].n === 3);

  save("watchman.yaml", WATCHMAN.replace("t: watchman", "t: watchman, c: barrel"));
  await page.getByRole("button", { name: "Rebuild from the same seed" }).click();
  await driver.until("the room is rebuilt", () => driver.see("base:barrel"));

  const file = join(folder, "played.json");
  writeFileSync(file, JSON.stringify(await page.evaluate(() => window.hulljack.recording())));
  const [ticks, hash] = JSON.parse(readFileSync(file, "utf8")).hashes.at(-1);
  expect(JSON.parse((await hulljack("replay", file, "--json")).stdout)).toEqual({ ok: true, ticks, hash });
  expect(driver.told.error).toEqual([]);
});
