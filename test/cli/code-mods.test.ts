import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import * as api from "../../src/api.ts";
import { openPacks } from "../../src/cli/common.ts";
import { DeterminismChecks } from "../../src/cli/test-code-mods.ts";
import { readMods, zipUpload } from "../../src/client/screens/mods/mod-upload.ts";
import { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { CODE_REFUSAL } from "../../src/engine/packs/manifest.ts";
import { findNondeterministicCalls } from "../../src/server/code-mods/nondeterminism.ts";
import * as packs from "../../src/server/packs.ts";
import { DevSession } from "../../src/session/dev/dev-session.ts";
import { changesBetween } from "../../src/session/dev/pack-changes.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { replay } from "../../src/session/replay/replay.ts";
import { start } from "../server/command.ts";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());
afterEach(() => {
  vi.restoreAllMocks();
  delete globalThis.ran;
});

/** A base game with nothing in it, which loads at once. */
const EMPTY_BASE = { root: "base", files: [{ path: "mod.yaml", text: "id: base" }] };
const TELLTALE = {
  "mod.yaml": "id: mine\ncode: index.ts",
  "index.ts": "globalThis.ran = true; export const feature = {};",
};
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

function write(folder, files) {
  const all = { "mod.yaml": TELLTALE["mod.yaml"], ...files };
  scratch.write(Object.fromEntries(Object.entries(all).map(([path, text]) => [`${folder}/${path}`, text])));
  return scratch.path(folder);
}

async function load(mod, options = { allowCode: true }) {
  const { loader, sources } = await openPacks({ mod: [mod], ...options });
  return loader.load([EMPTY_BASE, ...sources.slice(1)]);
}

function expectRefused({ content, problems }) {
  expect([content, globalThis.ran]).toEqual([undefined, undefined]);
  expect(problems).toContainEqual(expect.objectContaining({ line: 2, message: CODE_REFUSAL }));
}

describe("code runs", () => {
  test("from a named folder, with the flag", async () => {
    expect((await load(write("named", TELLTALE))).problems).toEqual([]);
    expect(globalThis.ran).toBe(true);
  });

  test("not without the flag", async () => expectRefused(await load(write("named", TELLTALE), {})));

  test("not from a zip", async () => {
    scratch.write({ "mine.zip": zipOf(TELLTALE) });
    expectRefused(await load(scratch.path("mine.zip")));
  });

  test("not from the data folder, even if it is named", async () => {
    expectRefused(await load(write("data/mods/mine", TELLTALE), { allowCode: true, data: scratch.path("data") }));
  });

  test("not from a dependency that was found by itself", async () => {
    vi.spyOn(packs, "bundledFolder").mockReturnValue(write("found", TELLTALE));
    expectRefused(await load(write("needy", { "mod.yaml": "id: needy\ndepends: [mine]" })));
  });

  test("not from a drop on the window", async () => {
    await expect(readMods(zipUpload(new File([zipOf(TELLTALE)], "mine.zip")))).rejects.toThrow(CODE_REFUSAL);
  });

  test("not from the packs that a room's link or a recording brings, even beside a code mod that runs", async () => {
    const own = write("own", { "mod.yaml": "id: own\ncode: index.ts", "index.ts": "export const feature = {};" });
    const { loader, sources } = await openPacks({ mod: [own], allowCode: true });
    const files = Object.entries(TELLTALE).map(([path, text]) => ({ path, text }));
    expectRefused(loader.load([EMPTY_BASE, sources[1], { root: "sent", files }]));
  });

  test("not from a host's upload, even to a server that has the flag", async ({ onTestFinished }) => {
    const served = await start("serve", "--host=127.0.0.1", "--port=0", "--allow-code");
    onTestFinished(() => served.stop());
    const files = Object.entries({ ...TELLTALE, "index.ts": "console.error('ran')" }).map(([path, text]) => ({
      path,
      text,
    }));
    const room = { isPublic: false, mods: [{ source: { root: "mine", files } }] };
    await expect(RoomConnection.create(served.address, { key: "k", name: "Ada" }, room)).rejects.toThrow(CODE_REFUSAL);
    expect(served.printed()).toBe("");
  });
});

test("a mod that has .ts files but no `code` loads, and they are not run", async () => {
  const { problems } = await load(write("plain", { ...TELLTALE, "mod.yaml": "id: mine" }));
  expect([problems, globalThis.ran]).toEqual([[], undefined]);
});

test("no part of a view runs in Node", async () => {
  const view = `import { Phaser } from "hulljack/api/view"; globalThis.ran = true; export const view = { Phaser };`;
  const index = `export const feature = {}; export { view } from "./view.ts";`;
  const { problems } = await load(write("viewed", { "index.ts": index, "view.ts": view }));
  expect([problems, globalThis.ran]).toEqual([[], undefined]);
});

test("the content hash follows the code, but not its comments, line ends or folder", async () => {
  const hashOf = async (folder, code) => (await load(write(folder, { "index.ts": code }))).contentHash;
  const hash = await hashOf("a", "export const feature = { events: [] };\n");
  expect(await hashOf("b", "\uFEFF// Hello.\r\nexport const feature = {\r\n  events: [],\r\n};")).toBe(hash);
  expect(await hashOf("a", "export const feature = { actions: [] };")).not.toBe(hash);
});

test("the code of a mod that is left out has no effect", async () => {
  const code = `import { defineEvent } from "hulljack/api"; export const feature = { events: [defineEvent("mine:rang", "", {})] };`;
  const { loader, sources } = await openPacks({ mod: [write("left", { "index.ts": code })], allowCode: true });
  const has = (loaded) => loader.load(loaded).content.all(api.events).has("mine:rang");
  expect([has([EMPTY_BASE, sources[1]]), has([EMPTY_BASE])]).toEqual([true, false]);
});

test("a recording that holds a code mod's pack replays only with a loader that is allowed its code", async () => {
  const { loader, sources } = await openPacks({ mod: [write("recorded", TELLTALE)], allowCode: true });
  const loaded = loader.load(sources);
  const game = newGame(loaded.content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const recorder = new Recorder(game, new DevSession(loader, loaded));
  recorder.advance([{ seat: 1, reload: changesBetween(sources, sources) }]);
  const recording = recorder.recording();
  expect(replay(loaded.content, recording, loader)).toMatchObject({ ok: true, ticks: 1 });
  expect(() => replay(loaded.content, recording)).toThrow("the packs in it do not load");
});

const API = `import { defineComponent, defineFunction, defineGenerator, field, flatLayout, Types } from "hulljack/api";\n`;

test.each([
  ["\nexport const feature = {;", /index.ts:3:25: error: Expected identifier/],
  ["export const other = 1;", /index.ts:1:1: error: No matching export .* "feature"/],
  [`import P from "phaser"; export const feature = { P };`, /cannot import `phaser`/],
  [`import { Phaser } from "hulljack/api/view"; export const feature = { Phaser };`, /runs only in the page/],
  [`export const feature = { components: [defineComponent("glow", {})] };`, /Name it `mine:glow`/],
  [
    `export const feature = { functions: [defineFunction("alive", { takes: [] })] };`,
    /already a `alive` in `functions`/,
  ],
  [`export const feature = {}; throw new Error("Oops.");`, /does not load. Oops./],
])("the mistake in `%s` is named", async (code, message) => {
  await expect(load(write("wrong", { "index.ts": API + code }))).rejects.toThrow(message);
});

test("`code` cannot name a file outside the mod", async () => {
  write("named", TELLTALE);
  await expect(load(write("out", { "mod.yaml": "id: out\ncode: ../named/index.ts" }))).rejects.toThrow(
    "inside the mod's",
  );
});

test("an exception in a mod's code is traced to its own file and line", async () => {
  const code = `${API}\nexport const feature = { functions: [{ name: "bad", takes: [], compile() { throw new Error("Oops."); } }] };`;
  write("thrower", { "index.ts": code, "a.yaml": "functions: { f: { gives: bad() } }" });
  const { status, stderr } = await scratch.hulljack("check", "thrower", "--allow-code");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Error: Oops.\n.*thrower.index\.ts:3:/)]);
});

describe("determinism", () => {
  test("each call that differs between players is named with its line", async () => {
    const lines = ["Math.random()", "Date.now()", "Math.floor(n)", "n ** n", "((Date) => Date.x)(n)", "Math.sin(n)"];
    const code = `export const feature = { run: (n) => [\n${lines.join(",\n")}] };`;
    const found = await findNondeterministicCalls({ folder: write("calls", { "index.ts": code }), entry: "index.ts" });
    expect(found.map((message) => /index.ts:(\d+: `.*?`)/.exec(message)[1])).toEqual([
      "2: `Math.random`",
      "3: `Date.now`",
      "5: `**`",
      "7: `Math.sin`",
    ]);
  });

  test("state in a module fails the tests and the levels that it affects", async () => {
    const counter = (name, start, next) => `defineComponent("mine:${name}", {
      about: "", state: { count: field.number("") }, start() { ${start} },
      timers: { up: { every: () => 1, run({ state }) { state.count = ${next}; } } } })`;
    const code = `${API} let total = 0, sinceStart = 0, width = 3;
      export const feature = {
        components: [${counter("sound", "", "state.count + 1")}, ${counter("kept", "", "++total")}, ${counter("reset", "sinceStart = 0", "++sinceStart")}],
        generators: [defineGenerator("growing", { about: "", keys: {},
          generate: () => flatLayout({ width: width++, height: 1, tiles: [], placements: [], starts: [] }) })],
      };`;
    const names = ["sound", "kept", "reset"];
    const scene = (name) => ({ agents: { a: name }, steps: [{ wait: "4s" }, { expect: `a.${name}.count > 0` }] });
    const content = {
      agents: Object.fromEntries(names.map((name) => [name, { components: { position: {}, [name]: {} } }])),
      levels: { grown: { name: "Grown", generator: "growing" } },
      tests: Object.fromEntries(names.map((name) => [name, scene(name)])),
    };
    const opened = await openPacks({
      mod: [write("state", { "index.ts": code, "a.json": JSON.stringify(content) })],
      allowCode: true,
    });
    const loaded = opened.loader.load(opened.sources);
    expect(loaded.problems).toEqual([]);
    const checks = await DeterminismChecks.create(opened, loaded.content);
    expect([...names.map((name) => checks.runTest(`mine:${name}`, () => {})), checks.checkMod("mine")]).toEqual([
      undefined,
      expect.stringMatching(/^two runs .* module-level variable/),
      expect.stringMatching(/saved and restored .* module-level variable/),
      expect.stringMatching(/layouts of `mine:grown`.* module-level variable/),
    ]);
  });
});

test("the manual names everything that the API exports", () => {
  const manual = readFileSync("docs/code-mods.md", "utf8");
  expect(Object.keys(api).filter((name) => !new RegExp(`\`${name}\\b`).test(manual))).toEqual([]);
});
