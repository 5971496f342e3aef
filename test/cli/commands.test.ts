import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nodeArguments } from "../server/command.ts";

const root = mkdtempSync(join(tmpdir(), "hulljack-"));
afterAll(() => rmSync(root, { recursive: true }));

function mod(id, text) {
  const folder = join(root, `${id} (é)`);
  mkdirSync(folder);
  writeFileSync(join(folder, "mod.yaml"), `\uFEFFid: ${id}\r\n`);
  writeFileSync(join(folder, "a.yaml"), text);
  return folder;
}

function hulljack(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeArguments(args), "--json"], {
    encoding: "utf8",
  });
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, json: JSON.parse(stdout) };
}

test("check gives each problem its file, line and column, and exits 1", () => {
  const folder = mod("typo", "agents:\n  a: { extends: gaurd }");
  expect(hulljack("check", folder)).toMatchObject({
    status: 1,
    json: { ok: false, problems: [{ severity: "error", file: `${folder}/a.yaml`, line: 2, column: 17, related: [] }] },
  });
});

test("test runs only the mod's tests, by their full names", () => {
  const folder = mod("two", "tests:\n  good: { steps: [{ expect: true }] }\n  bad: { steps: [{ expect: 1 > 2 }] }");
  expect(hulljack("test", folder)).toMatchObject({
    status: 1,
    json: {
      passed: 1,
      failed: 1,
      tests: [
        { name: "two:bad", ok: false },
        { name: "two:good", ok: true },
      ],
    },
  });
});

test("test refuses an --only that chooses nothing, and names the nearest test", () => {
  const folder = mod("one", "tests: { opens: { steps: [{ expect: true }] } }");
  expect(hulljack("test", folder, "--only", "opnes")).toMatchObject({
    status: 2,
    json: { error: "No test has `opnes` in its name. Did you mean `opens`?" },
  });
});

test("what sim records, replay verifies, but not under other content", () => {
  const file = join(root, "heist.json");
  const { status, json } = hulljack("sim", "--seed", "4", "--crew", "2", "--ticks", "300", "--record", file);
  expect([status, json]).toEqual([
    0,
    { outcome: "unfinished", ticks: 300, hash: expect.any(String), loot: 0, faults: 0 },
  ]);
  expect(hulljack("replay", file)).toEqual({ status: 0, json: { ok: true, ticks: 300, hash: json.hash } });
  const other = hulljack("replay", file, "--mod", mod("other", "agents: { a: {} }"));
  expect(other).toMatchObject({ status: 1, json: { ok: false, error: expect.stringContaining("other content") } });
});

test.each([
  [["sim", "--crew", "7"], 2, "has 6 seats"],
  [["sim", "--bot", "snaek"], 2, "Did you mean `sneak`?"],
  [["sim", "--contract", "core_jbo"], 2, "Did you mean `core_job`?"],
  [["check", join(root, "absent")], 1, "is not a folder"],
  [["replay", join(root, "absent.json")], 1, "no such file"],
])("%j exits %i with a plain message", (args, status, words) => {
  expect(hulljack(...args)).toMatchObject({ status, json: { ok: false, error: expect.stringContaining(words) } });
});

test("explain gives a value with the lines that made it, or a section's names", () => {
  const folder = mod("tough", "patches:\n  agents: { guard: { components: { health: { max: { $add: 5 } } } } }");
  const { value, origins } = hulljack("explain", "agents.spotter", "--mod", folder).json;
  expect(value.components.health.max).toBe(75);
  expect(origins["components.health.max"]).toEqual([
    { file: expect.stringMatching(/guards\.yaml$/), line: expect.any(Number) },
    { file: `${folder}/a.yaml`, line: 2 },
  ]);
  expect(hulljack("explain", "modes").json).toEqual({ names: ["base:campaign", "base:heist"] });
});
