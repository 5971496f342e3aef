import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DevRoutes } from "../../src/server/dev/dev-routes.ts";
import { withValue } from "../../src/server/dev/yaml-splice.ts";
import { listen } from "../../src/server/listen.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";

test.each([
  ["a:\n  b:   1   # why\nz: 0\n", "a:\n  b: 9   # why\nz: 0\n"],
  ["a: { b: { $add: 1 }, c: [1,2] }", "a: { b: 9, c: [1,2] }"],
  ["a:\n  b:\n    $add: 1 # more\n  c: 2\n", "a:\n  b: 9 # more\n  c: 2\n"],
  ["a:\n    c: 2 # two\n\n# next\nz: 0\n", "a:\n    c: 2 # two\n    b: 9\n\n# next\nz: 0\n"],
  ["a:\n  c: |\n    text\nz: 0", "a:\n  c: |\n    text\n  b: 9\nz: 0"],
  ["a: { c: 2 } # flow", "a: { c: 2, b: 9 } # flow"],
  ["a: {} # empty", "a: { b: 9 } # empty"],
  ["a: # nothing\nz: 0", "a: { b: 9 } # nothing\nz: 0"],
  ["\uFEFFz: 0\r\n", "\uFEFFz: 0\r\na:\r\n  b: 9\r\n"],
  ["z: 0\n---\na: { b: 1 }\n", "z: 0\n---\na: { b: 9 }\n"],
  ["# only this", "# only this\na:\n  b: 9\n"],
  ["a: &shared { b: 1 }\nz: *shared", undefined],
  ["z: &kit { a: { c: 2 } }\n<<: *kit", undefined],
  ["z: &kit { c: 2 }\na: { <<: *kit, b: 1 }", "z: &kit { c: 2 }\na: { <<: *kit, b: 9 }"],
])("setting a.b in %j gives %j", (before, after) => {
  expect(withValue(before, [["a"], ["b"]], "9")?.text).toBe(after);
});

const loader = gameLoader();
const OWN = "agents:\n  # My own.\n  brute:\n    extends: guard\n    components:\n      health: { max: 90 } # Tough.\n";

async function desk(prepare = (_mod, _outside) => {}) {
  const outside = mkdtempSync(join(tmpdir(), "hulljack-"));
  const mod = join(outside, "mine");
  mkdirSync(mod);
  writeFileSync(join(mod, "mod.yaml"), "id: mine");
  writeFileSync(join(mod, "brute.yaml"), OWN);
  const routes = new DevRoutes(loader, readPacks([mod]));
  prepare(mod, outside);
  const server = createServer(
    (request, response) => routes.handleRequest(request, response) || response.writeHead(404).end("{}"),
  );
  const address = await listen(server, "127.0.0.1", 0);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(outside, { recursive: true });
  });
  const post = async (route, body, headers = {}) => {
    const options = {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...headers },
    };
    const response = await fetch(`${address}dev/${route}`, options);
    return { status: response.status, ...(await response.json()) };
  };
  const setting = { mod: "mine", agent: "base:guard", component: "base:health", field: "max", yaml: "5" };
  return {
    mod,
    outside,
    undo: () => post("undo", {}),
    save: (change, headers) => post("setting", { ...setting, ...change }, headers),
    files: () => Object.fromEntries(readdirSync(mod).map((name) => [name, readFileSync(join(mod, name), "utf8")])),
  };
}

test("a setting of the mod's own agent changes in place, another's becomes a patch, and undo takes both back", async () => {
  const { save, undo, files } = await desk();
  const before = files();
  expect(await save({ agent: "mine:brute" })).toMatchObject({ status: 200, file: "brute.yaml", line: 6 });
  await save({ yaml: "20" });
  await save({ yaml: "30" });
  expect(await save({ component: "base:lamp", field: "color", yaml: "#f00" })).toMatchObject({
    undo: 'guard lamp color: "#f00"',
  });
  expect(files()["brute.yaml"]).toBe(OWN.replace("90", "5"));
  expect(files()["workshop.yaml"]).toMatch(
    /\npatches:\n {2}agents:\n {4}guard:\n {6}components:\n {8}health:\n {10}max: 30\n {8}lamp:\n {10}color: "#f00"\n$/,
  );
  for (let saves = 0; saves < 4; saves++) await undo();
  expect(files()).toEqual(before);
});

test("a bundled pack that is there only because a mod needs it cannot be written", () => {
  const sources = readPacks(["bundled/station", "mods/spanish"]);
  expect([...new DevRoutes(loader, sources, 2).writable.keys()]).toEqual(["spanish"]);
});

test("undo leaves alone a file that has been edited since, and works once the edit is gone", async () => {
  const { mod, save, undo, files } = await desk();
  await save({ agent: "mine:brute" });
  const saved = files()["brute.yaml"];
  writeFileSync(join(mod, "brute.yaml"), "# By hand.");
  expect([await undo(), files()["brute.yaml"]]).toEqual([
    { status: 400, error: expect.stringContaining("edited since"), undo: "mine:brute health max: 5" },
    "# By hand.",
  ]);
  writeFileSync(join(mod, "brute.yaml"), saved);
  expect([await undo(), files()["brute.yaml"]]).toEqual([{ status: 200, undo: null }, OWN]);
});

test("a setting of a component that comes through `<<` becomes a patch, which keeps the others", async () => {
  const merged =
    "agents:\n  imp: { components: &kit { body: { radius: 0.1, walk: 9 } } }\n  brute: { components: { <<: *kit, health: {} } }\n";
  const { save, files } = await desk((mod) => writeFileSync(join(mod, "brute.yaml"), merged));
  const answer = await save({ agent: "mine:brute", component: "base:body", field: "walk", yaml: "2" });
  expect([answer, files()["brute.yaml"]]).toMatchObject([{ status: 200, file: "workshop.yaml" }, merged]);
});

test.each([
  [{ yaml: "lots" }, {}, 400, "a number is wanted"],
  [{ yaml: "5 }, side: { name: x" }, {}, 400, /YAML|number/],
  [{ field: "maxx" }, {}, 400, "Did you mean `max`?"],
  [{ field: "max: 1, current" }, {}, 400, "no setting"],
  [{ mod: "content" }, {}, 400, "Only a mod folder"],
  [{ mod: ".." }, {}, 400, "Only a mod folder"],
  [{ yaml: 5 }, {}, 400, "not text"],
  [{}, { "Content-Type": "text/plain" }, 400, "Send JSON"],
  [{}, { Origin: "http://site.example" }, 404, /^$/],
])("%j with %j is refused, and nothing is written", async (change, headers, status, words) => {
  const { save, files } = await desk();
  const before = files();
  const { error = "", ...answer } = await save(change, headers);
  expect([answer.status, files()]).toEqual([status, before]);
  expect(error).toMatch(words);
});

test("a link in the mod is never written through", async () => {
  const { save, outside } = await desk((mod, beside) =>
    symlinkSync(join(beside, "target.yaml"), join(mod, "workshop.yaml")),
  );
  expect([(await save({})).status, readdirSync(outside)]).toEqual([400, ["mine"]]);
});
