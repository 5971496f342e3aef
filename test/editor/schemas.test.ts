import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { isTranslation } from "../../src/engine/packs/pack-source.ts";
import { readPack } from "../../src/server/packs.ts";
import { writeSchemas } from "../../src/server/schemas.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { Scratch } from "../cli/scratch.ts";
import { contentOf, problemsOf } from "../support.ts";
import { LanguageServer } from "./language-server.ts";

const scratch = new Scratch();
let server: LanguageServer;

beforeAll(async () => {
  await scratch.hulljack("new", "mine");
  const settings = JSON.parse(readFileSync(scratch.path("mine/.vscode/settings.json"), "utf8"));
  server = new LanguageServer(scratch.path("mine"), settings["yaml.schemas"]);
  await server.start();
});
afterAll(() => {
  server.stop();
  scratch.remove();
});

async function complaintsOf(files: readonly { path: string; text: string }[]): Promise<string[]> {
  const each = files.map(async ({ path, text }) =>
    (await server.complaints(text, path)).map((line) => `${path}:${line}`),
  );
  return (await Promise.all(each)).flat();
}

test("it accepts what `new` writes", async () => {
  expect(await complaintsOf(readPack(scratch.path("mine")).files)).toEqual([]);
});

const mods = readdirSync("mods", { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? `mods/${entry.name}` : [],
);

test.each(["content", ...mods])("it accepts %s", async (folder) => {
  const content = contentOf(...(folder === "content" ? [] : mods.map(readPack)));
  writeSchemas(scratch.path("mine", folder), gameLoader().vocabulary, content);
  const files = readPack(folder)
    .files.filter(({ path }) => !isTranslation(path))
    .map(({ path, text }) => {
      const schema = scratch.path("mine", folder, `.hulljack/${path === "mod.yaml" ? "mod" : "content"}.schema.json`);
      const own = text.replace(/^# yaml-language-server.*\n/, "");
      return { path: `${folder}/${path}`, text: `# yaml-language-server: $schema=${schema}\n${own}` };
    });
  expect(await complaintsOf(files)).toEqual([]);
});

test("it accepts full names, operators, merges, patches and a test's own agents", async () => {
  const text = `
components:
  tough: { settings: { by: { default: 2 } } }
  tougher: { extends: [tough], settings: { by: { default: { $add: 1 } } } }
agents:
  a: &a
    extends: [base:guard]
    components:
      base:health: { max: { $multiply: 1.5 } }
      radio: $remove
      tough:
      sight: { $replace: { range: 3 } }
      duty: { aim: { $add: 1s }, recover: 2 }
      look: { parts: { aerial: $remove, suit: { color: { $replace: "#fff" } }, boots: } }
  b: { <<: *a, name: 7 }
behaviours:
  calm: { start: a, states: { a: { grants: { iron_skin: { lets_through: 1 / 2 } } } } }
patches:
  agents:
    nobody: { optional: true, name: X }
  components:
    fragile: { on: { damage: { do: { $append: [cancel, { emit: base:radioed }] } } } }
  tables:
    guards: { entries: { mod:a: {}, guard: { weight: { $add: 1 } }, spotter: $remove } }
tests:
  t:
    agents: { x: { extends: a, components: { health: { max: { $add: 1 } } } }, y: base:crew }
    steps:
      - attach: { component: fragile, to: x, with: { factor: 1 + 1 } }
      - expect: true
`;
  expect(problemsOf(text)).toEqual([expect.stringContaining("leaves `boots` as it was")]);
  expect(await server.complaints(text)).toEqual([]);
});

const agent = "agents:\n  a:\n    components:\n      ";
const handler = "components:\n  c:\n    on:\n      damage:\n        do:\n          - ";

test.each([
  [`${agent}health: { maxx: 1 }`, "maxx"],
  [`${agent}base:health: { maxx: 1 }`, "maxx"],
  [`${agent}pops: { damge: 1 }`, "damge"],
  [`${agent}health: { max: lots }`, "number"],
  ["patches:\n  agents:\n    guard: { components: { sight: { rnage: 1 } } }", "rnage"],
  ["agents:\n  a: { nmae: x }", "nmae"],
  ["agnets: {}", "agnets"],
  [`${handler}emti: died`, "emti"],
  [`${handler}emit: { event: damage, with: { amuont: 1 } }`, "amuont"],
])("it flags %j", async (text, word) => {
  expect(await server.complaints(text)).toEqual([expect.stringContaining(word)]);
});

test("a mod.yaml has its own schema, and a file at any depth has the other", async () => {
  expect(await server.complaints("id: a\nverson: 1", "inner/mod.yaml")).toEqual([expect.stringContaining("verson")]);
  expect(await server.complaints("agnets: {}", "inner/mods.yaml")).toEqual([expect.stringContaining("agnets")]);
});

test.each([
  ["▮", "agents"],
  ["agents:\n  a:\n    ▮", "components"],
  [`${agent}hea▮`, "health"],
  [`${agent}▮`, "pops"],
  [`${agent}health:\n        ▮`, "max"],
  [`${agent}behaviour:\n        use: ▮`, "puffer"],
  [`${agent}health:\n        max: { $mul▮ }`, "$multiply"],
  ["agents:\n  a:\n    extends: ▮", "guard"],
  ["agents:\n  a:\n    extends:\n      - ▮", "guard"],
  ["components:\n  c:\n    on:\n      ▮", "damaged"],
  ["components:\n  c:\n    on:\n      damage:\n        ▮", "priority"],
  ["components:\n  c:\n    on:\n      damage:\n        scope: ▮", "holder"],
  ["components:\n  c:\n    state:\n      n: ▮", "number"],
  [`${handler}▮`, "emit"],
  [`${handler}emit:\n              ▮`, "after"],
  [`${handler}emit: ▮`, "damage"],
  [`${handler}emit:\n              event: ▮`, "damage"],
  [`${handler}emit:\n              event: damage\n              with:\n                ▮`, "amount"],
  [`${handler}effect: { sound: pu▮ }`, "puffer_pop"],
  ["patches:\n  agents:\n    ▮", "guard"],
  ["patches:\n  tables:\n    guards:\n      entries:\n        ▮", "puffer"],
  ["patches:\n  tables:\n    contract_board:\n      entries:\n        ▮", "core_job"],
  ["tables:\n  t:\n    entries:\n      ▮", "medkit"],
  ["tables:\n  t:\n    of: contracts\n    entries:\n      ▮", "core_job"],
  ["tests:\n  t:\n    agents:\n      a: ▮", "crew"],
])("it completes %j", async (text, label) => {
  expect(await server.completions(text)).toContain(label);
});

test.each([
  [`${agent}po▮ps: {}`, "Bursts when it dies"],
  [`${agent}pops: { rea▮ch: 1 }`, "Default: 2"],
  [`${handler}em▮it: died`, "Sends an event"],
  ["components:\n  c:\n    on:\n      radi▮oed: {}", "guard with a radio"],
])("it explains %j", async (text, words) => {
  expect(await server.hover(text)).toContain(words);
});
