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
