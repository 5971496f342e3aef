import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { agents, components } from "../../../src/engine/runtime/content.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { rooms } from "../../../src/features/levels/prefabs.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { defaultJob, simulate } from "../../../src/session/simulate.ts";
import { runTest } from "../../../src/session/testing/run-test.ts";
import { tests } from "../../../src/session/testing/section.ts";
import { collect } from "../../../tools/soak/heap.ts";
import { pack } from "../../support.ts";

const [base] = readPacks([]);
const patching = (patches) => [base, pack("mod", `patches: ${patches}`)];

test("a second load keeps the definitions that a change does not reach, and only those", () => {
  const loader = gameLoader();
  const [before, after] = [1, 2].map(
    (n) => loader.load(patching(`{ components: { duty: { settings: { stroll: ${n} } } } }`)).content,
  );
  const isKept = (section, id) => before.get(section, id) === after.get(section, id);
  expect([isKept(components, "base:gun"), isKept(agents, "base:crate"), isKept(rooms, "base:galley")]).toEqual([
    true,
    true,
    true,
  ]);
  expect([isKept(components, "base:duty"), isKept(agents, "base:spotter")]).toEqual([false, false]);
});

test("content does not keep alive the load that made it", async () => {
  const loadAndForget = () => {
    const { content, origins } = gameLoader().load([base]);
    // The linker has these, and all the nodes too.
    return { content, origins: new WeakRef(origins) };
  };
  const { content, origins } = loadAndForget();
  await nextTurn();
  collect();
  expect([content.all(agents).has("base:crate"), origins.deref() !== undefined]).toEqual([true, false]);
});

test("a new definition leaves alone the packs that cannot see it, and their scripts can still be handed its name", () => {
  const maker = pack(
    "maker",
    `components:
  maker:
    settings: { what: "" }
    on: { spawned: { do: [{ spawn: { agent: "\${this.what}" } }] } }`,
  );
  const user = (name) =>
    pack(
      "user",
      `agents: { ${name}: {}, press: { components: { maker: { what: "user:${name}" } } } }
tests:
  makes: { map: p, agents: { p: press }, steps: [{ expect: "count('${name}') == 1" }] }`,
      "depends: { maker: '*' }",
    );
  const loader = gameLoader();
  const [before, after] = ["cog", "gear"].map((name) => loader.load([base, maker, user(name)]).content);
  expect(after.get(components, "maker:maker")).toBe(before.get(components, "maker:maker"));
  expect(runTest(after, after.get(tests, "user:makes"))).toBeUndefined();
});

test("through edits, slips and warnings, a loader that remembers agrees with one that does not", () => {
  const edits = [
    patching("{ agents: { guard: { components: { health: { max: 20 } } } } }"),
    patching("{ components: { gun: { settings: { damage: 40 } } }, agents: { rifle: { name: 1.10 } } }"),
    patching("{ components: { watch: { state: { lead: $remove } } } }"),
    patching(
      "{ functions: { is_sure: { gives: 'false' } }, contracts: { core_job: { goals: { release: { by: take } } } } }",
    ),
    [
      ...patching(
        "{ functions: { is_sure: { gives: 'false' } }, contracts: { core_job: { goals: { release: { by: take } } } } }",
      ),
      pack("other", ""),
    ],
    patching(
      "{ events: { radioed: { fields: { by: agent } } }, tables: { guards: { entries: { guard: { weight: 0 } } } } }",
    ),
    // A name that base has comes to be hidden, and then is gone again.
    [base, pack("mod", "agents: { guard: { extends: crate }, boss: { extends: guard } }")],
    [base, pack("mod", "agents: { boss: { extends: guard, components: { health: { max: 9 } } } }")],
    [base],
  ];
  const summary = ({ content, contentHash, problems }) => ({
    contentHash,
    problems,
    phrases: content && Object.fromEntries(content.phrases),
    played:
      content &&
      hashGame(simulate(content, { ...defaultJob(content), seed: 1, crew: 1, style: "fight", ticks: 500 }).game),
  });
  const loader = gameLoader();
  for (const sources of edits) expect(summary(loader.load(sources))).toEqual(summary(gameLoader().load(sources)));
});

test("definitions that are kept count towards the limit on depth", () => {
  const chain = (name, length, last) => {
    const entry = (index) => (index === length - 1 ? last : `next: { table: ${name}${index + 1} }`);
    return `tables: { ${Array.from({ length }, (_, index) => `${name}${index}: { entries: { ${entry(index)} } }`).join(", ")} }`;
  };
  const messages = (loader, length, last) =>
    loader
      .load([base, pack("mod", { "a.yaml": chain("a", length, last), "b.yaml": chain("b", 25, "guard: {}") })])
      .problems.map(({ message }) => message);
  const loader = gameLoader();
  for (const [length, expected] of [
    [15, []],
    [16, ["Definitions may use each other 40 deep at most."]],
  ]) {
    expect(messages(loader, length, "guard: {}")).toEqual([]);
    for (const each of [loader, gameLoader()]) expect(messages(each, length, "next: { table: b0 }")).toEqual(expected);
  }
});

test("heirs share what they leave alone, and a patch to one reaches no other", () => {
  const { content } = gameLoader().load([
    base,
    pack(
      "mod",
      `agents:
  one: { extends: guard, components: { health: { max: 1 } } }
  two: { extends: guard }
patches: { agents: { two: { components: { sight: { range: 2 }, hearing: $remove } } } }`,
    ),
  ]);
  const [guard, one, two] = ["base:guard", "mod:one", "mod:two"].map((id) => content.get(agents, id).components);
  const [health, sight, hearing] = ["health", "sight", "hearing"].map((id) => content.get(components, `base:${id}`));
  expect(one.get(sight)).toBe(guard.get(sight));
  expect(
    [guard, one, two].map((parts) => [
      parts.get(health).settings.max,
      parts.get(sight).settings.range,
      parts.has(hearing),
    ]),
  ).toEqual([
    [70, 9, true],
    [1, 9, true],
    [70, 2, false],
  ]);
});
