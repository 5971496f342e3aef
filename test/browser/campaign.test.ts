import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "../server/command.ts";
import { Driver, launch } from "./driver.ts";
import { FakePad } from "./pad.ts";

const WAYS = {
  east: { key: "d", tilt: { x: 1, y: 0 } },
  south: { key: "s", tilt: { x: 0, y: 1 } },
  west: { key: "a", tilt: { x: -1, y: 0 } },
  north: { key: "w", tilt: { x: 0, y: -1 } },
};

const DEVICES = {
  "keyboard and mouse": async (driver) => ({
    walk: (way, arrived) => driver.walk(WAYS[way].key, arrived),
    interact: (what, done) => driver.hold("f", what, done),
    // Every choice is a double click, with time for the screen to change before its second press.
    choose: (name) => driver.page.getByRole("button", { name }).first().dblclick({ delay: 120 }),
    pause: () => driver.page.keyboard.press("Escape"),
  }),
  "gamepad alone": async (driver) => {
    const pad = await FakePad.plugInto(driver);
    return {
      walk: (way, arrived) => pad.walk(WAYS[way].tilt, arrived),
      interact: (what, done) => pad.hold("A", what, done),
      choose: (name) => pad.choose(name),
      pause: () => pad.press("Menu"),
    };
  },
};

let browser: Awaited<ReturnType<typeof launch>>;
let served: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  [browser, served] = await Promise.all([launch(), serve("play", "--mod", "test/browser/first_day", "--port", "0")]);
});
afterAll(async () => {
  served.stop();
  await browser.close();
});

/** The most metres a second that the player covers, by the game's own ticks, while something is done. */
async function topSpeed({ page }, during) {
  await page.evaluate(() => {
    window.seen = [];
    window.sampler = setInterval(() => {
      const { player, game } = window.hulljack;
      const { x, y } = [...player.components.values()].find(({ type }) => type.id === "base:position").state;
      if (window.seen.at(-1)?.tick !== game.tick) window.seen.push({ tick: game.tick, x, y });
    });
  });
  await during();
  const seen = await page.evaluate(() => clearInterval(window.sampler) ?? window.seen);
  const paces = seen
    .slice(1)
    .map((to, at) => Math.hypot(to.x - seen[at].x, to.y - seen[at].y) / (to.tick - seen[at].tick));
  return 40 * Math.max(...paces);
}

test.for(Object.keys(DEVICES))(
  "a first day by %s: a job, a sale, faster boots, and all of it there after loading the page again",
  { timeout: 180_000 },
  async (device, { onTestFinished }) => {
    const driver = await Driver.open(browser);
    const { page } = driver;
    onTestFinished(() => page.close());
    const hands = await DEVICES[device](driver);
    const shows = (screen) => async () => (await page.evaluate(() => window.hulljack.showing)) === screen;
    const talk = () => hands.interact("a menu opens", shows("menu"));
    const leaveBy = async (name) => {
      await hands.choose(name);
      await driver.showing("play");
    };
    const standing = async () => ({
      credits: (await driver.see("base:campaign")).state["base:wallet"].credits,
      day: (await driver.see("base:campaign")).state["base:debt"].day,
      carries: (await driver.see("base:crew")).carries,
      place: await driver.place(),
    });

    await page.goto(served.address);
    await hands.choose(/^Play/);
    await driver.ticks(5);
    await talk();
    await hands.choose("Fetch the gold");
    await driver.until("the crew is aboard", () => driver.see("base:airlock"));
    await driver.showing("play");
    await driver.ticks(10);
    expect((await driver.see("base:pistol")).state["base:gun"].rounds).toBe(8);
    const barefoot = await topSpeed(driver, () => hands.walk("east", ({ x }) => x > 8.6));
    await hands.interact("the gold is taken", () => driver.carries("base:gold_bar"));
    await hands.walk("west", ({ x }) => x < 1.4);
    await hands.interact("the crew is home", shows("menu"));
    await leaveBy("Carry on");

    await hands.walk("east", ({ x }) => x > 5.6);
    await talk();
    await hands.choose("Gold bar");
    await driver.until("it is sold", async () => (await standing()).credits === 320);
    await leaveBy(/^Close/);
    await hands.walk("south", ({ y }) => y > 3.6);
    await talk();
    await hands.choose("Spring boots");
    await driver.until("they are worn", () => driver.carries("base:spring_boots"));
    await leaveBy(/^Close/);
    const shod = await topSpeed(driver, () => hands.walk("west", ({ x }) => x < 2.31));
    expect(shod).toBeGreaterThan(Math.max(barefoot, 4.5) + 0.1);

    await hands.pause();
    await driver.showing("pause");
    const before = await standing();
    expect(before).toMatchObject({ credits: 100, day: 2 });
    await page.reload();
    await hands.choose(/^Continue/);
    await driver.ticks(2);
    expect(await standing()).toEqual(before);
    expect(driver.told.error).toEqual([]);
  },
);
