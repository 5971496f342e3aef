import { afterAll, expect, test } from "vitest";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

test("a bundled pack is named by its id, and replay finds it unasked", { timeout: 120_000 }, async () => {
  scratch.write({ "stakes/mod.yaml": "id: stakes\ndepends: { off_duty: '*' }" });
  const mods = ["--mod", "off_duty", "--mod", "stakes"];
  expect(await scratch.hulljack("sim", ...mods, "--ticks", "20", "--record", "run.json")).toMatchObject({ status: 0 });
  expect(await scratch.hulljack("replay", "run.json", "--mod", "stakes")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("replay to the same hashes"),
  });
});

test("a mod brings the bundled packs that it depends on, but not their tests", { timeout: 120_000 }, async () => {
  scratch.write({
    "annex/mod.yaml": "id: annex\ndepends: { station: ^1.0.0 }",
    "annex/a.yaml": "tests: { bare: { steps: [{ expect: count('drone') == 0 }] } }",
    "stand_in/mod.yaml": "id: station\nversion: 1.0.0",
    "lodger/mod.yaml": "id: lodger\ndepends: { station: ^1.0.0 }",
  });
  expect(await scratch.hulljack("test", "annex")).toMatchObject({
    status: 0,
    stdout: "ok   annex:bare\n1 passed, 0 failed.\n",
  });
  expect((await scratch.hulljack("check", "lodger", "stand_in")).stdout).toMatch(/^base, station, lodger: 0 errors/);
});

test("replay keeps a dependency in the place that it was recorded in", { timeout: 120_000 }, async () => {
  scratch.write({ "wing/mod.yaml": "id: wing\ndepends: { station: '*' }" });
  const mods = ["--mod", "off_duty", "--mod", "station", "--mod", "wing"];
  expect(await scratch.hulljack("sim", ...mods, "--ticks", "20", "--record", "wing.json")).toMatchObject({ status: 0 });
  expect(await scratch.hulljack("replay", "wing.json", "--mod", "wing")).toMatchObject({ status: 0 });
});

test("pack takes a bundled pack's id", async () => {
  const { status, stdout } = await scratch.hulljack("pack", "off_duty", "--json");
  expect([status, JSON.parse(stdout).file]).toEqual([0, "off_duty-1.0.0.zip"]);
});
