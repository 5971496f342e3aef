import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readSave } from "../../src/session/saves/file.ts";
import { descendsFrom } from "../../src/session/saves/history.ts";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const fixture = (name) => resolve(`test/session/saves/fixtures/${name}.hulljack`);
const saveIn = (file) => readSave(readFileSync(file));
const progressOf = ({ history, snapshot }) => ({ history, tick: snapshot.tick });

async function sim(...args) {
  const { status, stdout, stderr } = await scratch.hulljack("sim", "--json", ...args);
  return { status, stderr, ...JSON.parse(stdout) };
}

test("--load carries on from the very game that --save wrote", async () => {
  const saved = await sim("--crew", "2", "--ticks", "40", "--save", "heist.hulljack");
  expect(await sim("--load", "heist.hulljack", "--ticks", "0")).toMatchObject({ status: 0, hash: saved.hash });
});

test("--load brings the save's bundled packs and the mods given, counts ticks from there, and counts a HUD line's faults", async () => {
  scratch.write({
    "gauge/mod.yaml": "id: gauge",
    "gauge/hud.yaml": "hud:\n  gauge: { slot: top_left, text: '${self.gun.damage}' }",
  });
  const run = await sim("--load", fixture("hideout-day2"), "--mod", "gauge", "--ticks", "10", "--save", "on.hulljack");
  expect(run).toMatchObject({ status: 1, ticks: 10, stderr: expect.stringMatching(/^fault: .*hud\.yaml:2/) });
  expect(run.faults).toBeGreaterThan(0);
  const [before, after] = [fixture("hideout-day2"), scratch.path("on.hulljack")].map(saveIn);
  expect(after.packs.map(({ id }) => id).sort()).toEqual(["base", "gauge", "off_duty", "station"]);
  expect(after.snapshot.tick).toBe(before.snapshot.tick + 10);
  expect(descendsFrom(progressOf(after), progressOf(before))).toBe(true);
});

test.each([
  [["--load", "absent.hulljack"], 1, "Cannot load absent.hulljack: there is no such file or folder."],
  [["--load", resolve("package.json")], 1, "it is not a Hulljack save"],
  [["--load", fixture("voyage")], 1, "its mode scrap_isles:scrap_isles is missing"],
  [["--load", fixture("voyage"), "--seed", "2"], 2, "cannot be used with"],
  [
    ["--ticks", "0", "--save", "no/such.hulljack"],
    1,
    "Cannot write no/such.hulljack: there is no such file or folder.",
  ],
])("sim %j is refused with the reason", async (args, status, reason) => {
  expect(await sim(...args)).toMatchObject({ status, error: expect.stringContaining(reason) });
});

test("--save replaces no file that is not a save", async () => {
  scratch.write({ "notes.yaml": "mine" });
  const { status, stderr } = await scratch.hulljack("sim", "--ticks", "1", "--save", "notes.yaml");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot write notes.yaml: it is not a Hulljack save")]);
  expect(readFileSync(scratch.path("notes.yaml"), "utf8")).toBe("mine");
});
