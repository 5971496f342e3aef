import { expect, test } from "vitest";
import { components } from "../../../src/engine/runtime/content.ts";
import { agentsOf, faulted } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { behaviour } from "../../../src/engine/script/behaviours/component.ts";
import { copyPositionOf } from "../../../src/engine/space/position.ts";
import { health } from "../../../src/features/health/index.ts";
import { site } from "../../../src/features/levels/site.ts";
import { Bot } from "../../../src/heist/bots/bot.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { DevSession } from "../../../src/session/dev/dev-session.ts";
import { changesBetween } from "../../../src/session/dev/pack-changes.ts";
import { advance } from "../../../src/session/intent.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { Recorder } from "../../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../../src/session/replay/replay.ts";
import { contentOf, pack } from "../../support.ts";

const loader = gameLoader();
const [base] = readPacks([]);

function bench(text, contract = undefined, mode = "base:heist") {
  const workbench = new DevSession(loader, loader.load([base, pack("mod", text)]));
  const game = newGame(workbench.loaded.content, { seed: 1, mode, crew: ["Ann"], contract });
  const recorder = new Recorder(game, workbench);
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  return {
    game,
    recorder,
    workbench,
    faults,
    save: (...mods) => {
      const sources = [base, ...mods.map((mod) => (typeof mod === "string" ? pack("mod", mod) : mod))];
      recorder.advance([{ seat: 1, reload: changesBetween(workbench.loaded.sources, sources) }]);
    },
    act: (yaml) => recorder.advance([{ seat: 1, act: { as: agentsOf(game, 1)[0].id, pack: "mod", yaml } }]),
    run: (ticks) => {
      for (let tick = 0; tick < ticks; tick++) recorder.advance([]);
    },
    first: (kind) => game.world.ofKind(kind)[0],
    componentOf: (agent, name) => agent.get(game.content.get(components, name)),
    stateOf: (agent, name) => agent.need(game.content.get(components, name)).state,
  };
}

const counter = (step, max = 70) => `
components: { counter: { state: { n: 0 }, on: { beat: { every: 1s, do: [{ set: { this.n: this.n + ${step} } }] } } } }
patches: { agents: { guard: { components: { counter: {}, health: { max: ${max} } } } } }`;

test("a reload changes settings and handlers on living agents, and keeps their state and timers", () => {
  const { first, run, save, stateOf, faults } = bench(counter(1), "base:ledger_job");
  run(59);
  const before = first("base:guard");
  const [at, current] = [copyPositionOf(before), before.need(health).state.current];
  save(counter(100, 500));
  const guard = first("base:guard");
  expect([guard.id, copyPositionOf(guard), guard.need(health).state.current]).toEqual([before.id, at, current]);
  expect(guard.need(health).settings.max).toBe(guard.definition.id === "base:trooper" ? 90 : 500);
  run(20);
  expect([stateOf(guard, "mod:counter").n, faults]).toEqual([101, []]);
});

test("reloading what means the same changes nothing, even in mid-heist", () => {
  const [reloaded, plain] = [bench("", "base:core_job"), bench("", "base:core_job")];
  const bot = new Bot(1, "fight");
  for (let tick = 0; tick < 600; tick++) {
    const intents = bot.intents(plain.game);
    plain.recorder.advance(intents);
    const reload = changesBetween([base], [base, pack("mod", `# ${tick}`)]);
    reloaded.recorder.advance(tick % 150 === 149 ? [{ seat: 1, reload }, ...intents] : intents);
  }
  expect(hashGame(reloaded.game)).toBe(hashGame(plain.game));
});

const critter = ({ name = "critter", mind = "roam", fields = "{}", actions = "{ wait: 1m }" } = {}) => `
agents: { ${name}: { components: { behaviour: { use: ${mind} }, health: {} } } }
components: { keeper: { state: { pet: agent } } }
behaviours: { ${mind}: { state: ${fields}, start: ${mind}, states: { ${mind}: { do: [${actions}] } } } }`;

test("a changed state is entered afresh at once, with the behaviour's new fields", () => {
  const { act, save, first, faults } = bench(critter());
  act("spawn: critter");
  save(critter({ fields: "{ hurt: 7 }", actions: "{ emit: { event: damage, with: { amount: this.hurt } } }" }));
  expect([first("mod:critter").need(health).state.current, faults]).toEqual([93, []]);
});

test("an agent whose behaviour is renamed takes up the new one", () => {
  const { act, save, first, faults } = bench(critter());
  act("spawn: critter");
  save(critter({ mind: "prowl" }));
  expect([first("mod:critter").need(behaviour).state.state, faults]).toEqual(["prowl", []]);
});

test("agents whose definition is gone go, and references to them read none", () => {
  const { game, workbench, act, save, stateOf, faults } = bench(critter());
  act("- attach: keeper\n- spawn: { agent: critter, then: [{ set: { self.keeper.pet: result } }, { carry: result }] }");
  const count = game.world.agents.length;
  save(critter({ name: "beast" }));
  expect([game.world.agents.length, stateOf(agentsOf(game, 1)[0], "mod:keeper").pet, faults]).toEqual([
    count - 1,
    null,
    [],
  ]);
  expect([...workbench.removed]).toEqual([["mod:critter", 1]]);
  save();
  expect(workbench.removed.size).toBe(0);
  expect([game.content.hash, faults]).toEqual([contentOf().hash, []]);
});

test("a reload that does not load, or that takes away the floor, leaves the game as it was", () => {
  const tiled = 'tiles: { moss: { color: "#0f0" } }\npatches: { levels: { dock: { tiles: { floor: moss } } } }';
  const [tried, plain] = [bench(tiled), bench(tiled)];
  tried.save("agents: { a: { extends: nobody } }");
  tried.save("");
  plain.run(2);
  expect(hashGame(tried.game)).toBe(hashGame(plain.game));
  expect(tried.faults).toEqual([expect.stringContaining("do not load"), expect.stringContaining("mod:moss")]);
});

test.each([
  {
    cause: "seat 1 plays as mod:old",
    mod: (name) => `agents: { ${name}: { extends: crew } }\npatches: { modes: { heist: { player: ${name} } } }`,
  },
  {
    cause: "world.job.contract names mod:old",
    mod: (name) => `contracts: { ${name}: { extends: ledger_job } }`,
    contract: "mod:old",
  },
  {
    cause: "campaign.playing.mode names mod:old",
    mod: (name) => `modes: { ${name}: { extends: heist } }`,
    mode: "mod:old",
  },
])("a rename is refused when $cause", ({ cause, mod, contract, mode }) => {
  const [tried, plain] = [bench(mod("old"), contract, mode), bench(mod("old"), contract, mode)];
  tried.save(mod("new"));
  plain.run(1);
  const refusal = `the game keeps its old packs, because it is using what is gone: ${cause}`;
  expect([tried.workbench.reloadError, tried.faults, hashGame(tried.game)]).toEqual([
    refusal,
    [refusal],
    hashGame(plain.game),
  ]);
  tried.save(mod("old"));
  expect(tried.workbench.reloadError).toBeUndefined();
});

test("a mode's rules follow a reload", () => {
  const ruled = (rules) =>
    `components: { law: { settings: { n: 1 } } }\npatches: { modes: { heist: { rules: { ${rules} } } } }`;
  const { game, save, componentOf } = bench(ruled("law: { n: 9 }"));
  const law = () => componentOf(game.world.root, "mod:law")?.settings;
  expect(law()).toEqual({ n: 9 });
  save(ruled("law: {}"));
  expect(law()).toEqual({ n: 1 });
  save(ruled(""));
  expect(law()).toBeUndefined();
});

const wisp = (parts, mind = "shine") => `
components: { glow: {} }
behaviours: { ${mind}: { start: lit, states: { lit: { grants: { glow: {} } } } } }
agents: { wisp: { components: { ${parts} } } }`;

test.each(["shine", "renamed"])("an agent that loses its behaviour (%s) loses what that granted", (mind) => {
  const { act, save, first, componentOf, faults } = bench(wisp("behaviour: { use: shine }"));
  const has = () => ["base:behaviour", "mod:glow"].map((name) => Boolean(componentOf(first("mod:wisp"), name)));
  act("spawn: wisp");
  expect(has()).toEqual([true, true]);
  save(wisp("", mind));
  expect([has(), faults]).toEqual([[false, false], []]);
});

test("an injected behaviour that is renamed takes its grants with it", () => {
  const { act, save, first, componentOf, faults } = bench(wisp(""));
  act("inject: shine");
  expect(componentOf(first("base:crew"), "mod:glow")).toBeDefined();
  save(wisp("", "renamed"));
  expect([componentOf(first("base:crew"), "mod:glow"), faults]).toEqual([undefined, []]);
});

const GLOW_A_SECOND = "{ attach: { component: glow, to: result, for: 1s } }";

test("a component that a definition gains outlasts the hold that it had already", () => {
  const { act, save, run, first, componentOf } = bench(wisp(""));
  act(`spawn: { agent: wisp, then: [${GLOW_A_SECOND}] }`);
  save(wisp("glow: {}"));
  run(60);
  expect(componentOf(first("mod:wisp"), "mod:glow").holds).toEqual([{ by: "definition", settings: {} }]);
});

test("a component that was detached and then attached for a while is not made lasting by a reload", () => {
  const { act, save, run, first, componentOf } = bench(wisp("glow: {}"));
  act(`spawn: { agent: wisp, then: [{ detach: { component: glow, from: result } }, ${GLOW_A_SECOND}] }`);
  save(wisp("glow: {}", "renamed"));
  expect(componentOf(first("mod:wisp"), "mod:glow")).toBeDefined();
  run(60);
  expect(componentOf(first("mod:wisp"), "mod:glow")).toBeUndefined();
});

test("a level that stays can be made afresh from its seed", () => {
  const { game, act, save, first } = bench("");
  save("patches: { rooms: { dock: { legend: { r: crate } } } }");
  expect(first("base:crate")).toBeUndefined();
  act('travel: { to: "${world.site.level}", seed: world.site.seed, afresh: true }');
  expect([first("base:crate").present, [...game.worlds.keys()], game.world.root.need(site).state.seed]).toEqual([
    true,
    ["base:dock"],
    1,
  ]);
});

test("a recording with reloads, actions and a rewind replays, though the files have changed since", () => {
  const { game, recorder, act, save, run, first } = bench(counter(1), "base:ledger_job");
  run(230);
  save(counter(2));
  act("spawn: rifle");
  run(50);
  const then = hashGame(game);
  run(150);
  save(counter(3), pack("late", "agents: { late: {} }"));
  act("spawn: relic");
  recorder.rewind(152);
  expect([hashGame(game), first("base:relic"), game.content.all({ name: "agents" }).has("late:late")]).toEqual([
    then,
    undefined,
    false,
  ]);
  save(counter(4));
  run(200);
  const replayed = replay(contentOf(), parseRecording(JSON.stringify(recorder.recording())));
  expect(replayed).toEqual({ ok: true, ticks: 483, hash: hashGame(game) });
});

test("a game with no workbench ignores tinkering", () => {
  const [tried, plain] = [bench("").game, bench("").game];
  advance(tried, [{ seat: 1, act: { as: tried.world.root.id, pack: "base", yaml: "spawn: relic" } }]);
  advance(plain);
  expect(hashGame(tried)).toBe(hashGame(plain));
});
