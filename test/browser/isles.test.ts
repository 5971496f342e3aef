import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hulljack, serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

const button = ({ page }, name) => page.getByRole("button", { name }).first();

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What a page's own game has. */
function battleIn({ page }) {
  return page.evaluate(() => {
    const { game, player } = window.hulljack;
    const state = (agent, name) => agent?.components.find(({ type }) => type.id.endsWith(`:${name}`))?.state;
    const placed = game.world.ofKind("scrap_isles:robot").filter((one) => !one.holder && !state(one, "health").dead);
    const { team, mark } = state(player, "commander");
    const mover = state(game.world.root, "turns")?.current;
    const placesOf = (agents) => agents.map((one) => ({ x: state(one, "position").x, y: state(one, "position").y }));
    return {
      phase: state(game.world.root, "battle").phase,
      aim: state(player, "pilot").aim,
      marked: mark !== null,
      zone: placesOf(game.world.ofKind(`scrap_isles:${team === 1 ? "blue" : "red"}_zone`)),
      own: placed.filter((one) => state(one, "robot").team === team).length,
      foes: placesOf(placed.filter((one) => state(one, "robot").team !== team)),
      toPlay: state(mover, "robot")?.team === team && state(mover, "behaviour").state === "ready",
      charge: state(mover, "turn_taker")?.readiness,
      turn: state(game.world.root, "turns")?.count,
    };
  });
}

const until = (driver, what, holds) => driver.until(what, async () => holds(await battleIn(driver)));

/** The camera may be swinging, and a robot in front may hide a cell, so it points until it has the cell. */
async function click(driver, at) {
  let tries = 0;
  await driver.until(`${at.x}, ${at.y} is pointed at`, async () => {
    const spot = await driver.page.evaluate((place) => window.hulljack.pageOf(place), at);
    await driver.page.mouse.move(spot.x, spot.y - 6 * (tries++ % 4));
    await driver.ticks(8);
    const { aim } = await battleIn(driver);
    return aim.x === at.x && aim.y === at.y;
  });
  await driver.page.mouse.down();
  await driver.page.mouse.up();
}

async function placeTeam(driver) {
  await driver.page.waitForFunction(() => window.hulljack.player !== undefined);
  await until(driver, "placing", ({ phase }) => phase === "placing");
  await driver.ticks(40);
  for (const [index, cell] of (await battleIn(driver)).zone.entries()) {
    await click(driver, cell);
    await until(driver, "it is marked", ({ marked }) => marked);
    expect((await battleIn(driver)).own).toBe(index);
    await click(driver, cell);
    await until(driver, "it is placed", ({ own }) => own === index + 1);
  }
}

/** Shoots while it can, if it `shoots`, and otherwise ends the turn. */
async function act(driver, shoots) {
  const { toPlay, charge, foes, turn } = await battleIn(driver);
  if (!toPlay || foes.length === 0) return;
  if (shoots && charge >= 45) {
    await click(driver, foes[0]);
    await until(driver, "the foe falls", (now) => now.foes.length < foes.length);
    return;
  }
  if (!shoots) await button(driver, /End turn/).click();
  await driver.page.getByRole("button", { name: /End turn/, pressed: true }).waitFor();
  await button(driver, /End turn/).click();
  await until(driver, "the turn passes", (now) => now.turn > turn);
}

test("from a zip, a team is placed and wins a battle by mouse", { timeout: 180_000 }, async () => {
  const zip = join(scratch(), "isles.zip");
  await hulljack("pack", "mods/scrap_isles", "--out", zip);
  const [served, browser] = await Promise.all([
    serve("--port", "0", "--mod", zip, "--mod", "test/browser/islet"),
    launch(),
  ]);
  onTestFinished(() => Promise.all([served.stop(), browser.close()]));
  const driver = await Driver.open(browser);
  const pad = await FakePad.plugInto(driver);
  await driver.page.goto(`${served.address}?seed=1`);
  await button(driver, /^Scrap Isles skirmish/).click();
  await placeTeam(driver);
  await driver.until("the battle is over", () =>
    act(driver, true).then(async () => (await battleIn(driver)).phase === "over"),
  );
  await driver.page.getByRole("heading", { name: "Victory" }).waitFor();

  // A gamepad can do the same.
  await pad.press("A");
  await until(driver, "another battle", ({ phase }) => phase === "placing");
  await driver.ticks(20);
  const { aim } = await battleIn(driver);
  await pad.tilt("left", { x: 0.6, y: 0 });
  await until(driver, "the pointer moves", (now) => now.aim.x !== aim.x || now.aim.y !== aim.y);
  await pad.tilt("left", { x: 0, y: 0 });
  for (const name of ["LB", "X"]) await pad.press(name);
  await driver.page.getByRole("heading", { name: "How to fight" }).waitFor();
  expect(driver.told.error).toEqual([]);
});

test("two pages find each other and fight, and their ratings outlast the server", { timeout: 240_000 }, async () => {
  const args = ["--mod", "mods/scrap_isles", "--mod", "test/browser/islet", "--data", scratch(), "--port"];
  let [served, browser] = await Promise.all([serve(...args, "0"), launch()]);
  onTestFinished(() => Promise.all([served.stop(), browser.close()]));
  const [ada, bob] = [await Driver.open(browser), await Driver.open(browser)];
  const enter = async (driver, name) => {
    await driver.page.goto(served.address);
    await button(driver, "Co-op").press("Enter");
    await driver.page.getByText("One moment").waitFor({ state: "detached" });
    await driver.page.getByLabel("Your name").fill(name);
  };
  for (const [driver, name] of [
    [ada, "Ada"],
    [bob, "Bob"],
  ]) {
    await enter(driver, name);
    await button(driver, /^Find a rival/).press("Enter");
    await driver.page.getByLabel("Send this link").waitFor();
  }
  await ada.page.getByText("Bob", { exact: true }).waitFor();
  await button(ada, /^Start$/).press("Enter");
  await Promise.all([placeTeam(ada), placeTeam(bob)]);
  while ((await battleIn(bob)).phase !== "over") await Promise.all([act(ada, false), act(bob, true)]);
  await ada.page.getByRole("heading", { name: "Defeat" }).waitFor();
  await bob.page.getByRole("heading", { name: "Victory" }).waitFor();
  await ada.page.getByRole("log").getByText("is now rated 984, down 16").waitFor();
  expect([...ada.told.error, ...bob.told.error]).toEqual([]);

  await Promise.all([ada.page.close(), bob.page.goto("about:blank")]);
  served.kill();
  served = await serve(...args, new URL(served.address).port);
  await enter(bob, "Bob");
  await button(bob, "Ladder").press("Enter");
  await bob.page.getByRole("listitem").first().waitFor();
  expect(await bob.page.getByRole("listitem").allTextContents()).toEqual([
    "1Bob (you)1 won, 0 lost1016",
    "2Ada0 won, 1 lost984",
  ]);
});
