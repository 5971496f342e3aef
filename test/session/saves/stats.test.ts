// Stats are derived from the packs that are on, whatever packs a save has been through.
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/engine/core/random.ts";
import { agents, events } from "../../../src/engine/runtime/content.ts";
import { emit } from "../../../src/engine/runtime/dispatch.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { copyPositionOf, spawnAt } from "../../../src/engine/space/position.ts";
import { stepIn, stepOut } from "../../../src/features/absence/index.ts";
import { commandFrom } from "../../../src/features/controls/intent.ts";
import { travelTo } from "../../../src/features/travel/index.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { DevSession } from "../../../src/session/dev/dev-session.ts";
import { changesBetween } from "../../../src/session/dev/pack-changes.ts";
import { advance } from "../../../src/session/intent.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { Recorder } from "../../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../../src/session/replay/replay.ts";
import { contentOf, pack, runTicks } from "../../support.ts";
import { HOME, playerOf, reopened, settingsOf, stateOf } from "./support.ts";

const home = pack(
  "home",
  `${HOME.replace("player: crew", "player: freelancer, rules: { stakes: { level: 1 } }")}
events: { poked: {} }
components:
  stakes: { settings: { level: 0 } }
  counter:
    state: { greetings: 0 }
    on: { spawned: { do: [{ set: { this.greetings: this.greetings + 1 } }] } }
`,
);
const mod = (id, text) => pack(id, text, "depends: { home: '*' }");
const onCrew = (components) => `patches: { agents: { crew: { components: ${components} } } }`;
const part = (name, slot, component) =>
  `agents: { ${name}: { extends: suit_part, components: { wearable: { slot: ${slot} }, ${component} } } }`;

const MODS = {
  vests: part("vest", "torso", "alters: { health: 400, charisma: 1 }"),
  belts: `${part("belt", "waist", "belt: {}")}
components:
  belt:
    on:
      sized_up:
        scope: holder
        do: [{ set: { event.health: event.health + 400, event.speed: event.speed + 0.3, event.cells: event.cells + 2 } }]`,
  sturdy: onCrew("{ health: { max: 200 }, body: { walk: 5.1 } }"),
  rebalance: "patches: { agents: { spring_boots: { components: { alters: { speed: 0.5 } } } } }",
  heavy: `${onCrew("{ heavy: {} }")}
components: { heavy: { modifies: { body.walk: { multiply: 0.7 }, health.max: { add: 0.1 } } } }`,
  scripts: `${onCrew("{ setup: {} }")}
components:
  setup:
    on:
      spawned:
        do:
          - attach: { component: inventory, with: { cells: 30 } }
          - attach: { component: lamp, with: { reach: 3 } }`,
  rules: "patches: { modes: { home: { rules: { stakes: { level: 2 }, counter: {} } } } }",
  counting: onCrew("{ counter: {} }"),
  dash: `${onCrew("{ dash: {} }")}
components: { dash: { on: { poked: { do: [{ attach: { component: body, with: { sprint: 9 }, for: 1s } }] } } } }`,
};

const contents = new Map();

function withMods(...ids) {
  if (!contents.has(`${ids}`)) contents.set(`${ids}`, contentOf(home, ...ids.map((id) => mod(id, MODS[id]))));
  return contents.get(`${ids}`);
}

const start = (content) => newGame(content, { seed: 1, mode: "home:home", crew: ["Ann"] });
const healthOf = (agent) => `${stateOf(agent, "base:health").current}/${settingsOf(agent, "base:health").max}`;

function wear(game, id, wearer = playerOf(game)) {
  const item = spawnAt(game.world, game.content.get(agents, id), copyPositionOf(wearer));
  emit(item, game.content.get(events, "base:handed_over"), { to: wearer });
}

test.each([
  ["alters", "vests", "vests:vest"],
  ["sized_up", "belts", "belts:belt"],
])("health that a mod gave through %s goes and comes back with the mod", (_, id, item) => {
  const game = start(withMods(id));
  wear(game, item);
  expect(healthOf(playerOf(game))).toBe("500/500");
  const without = reopened(game, withMods());
  expect(healthOf(playerOf(without))).toBe("100/100");
  expect(healthOf(playerOf(reopened(without, withMods(id))))).toBe("100/500");
});

test("a character who was away loses what a mod gave, on coming back", () => {
  let game = start(withMods("belts"));
  const joining = commandFrom(2, stepIn, { name: "Bo", badge: "bo" });
  advance(game, [joining]);
  wear(game, "belts:belt", playerOf(game, 2));
  advance(game, [commandFrom(2, stepOut, {})]);
  game = reopened(reopened(game, withMods("counting")));
  advance(game, [joining]);
  expect([healthOf(playerOf(game, 2)), stateOf(playerOf(game, 2), "home:counter").greetings]).toEqual(["100/100", 1]);
});

test("one who wears spring boots takes a new patch to the crew", () => {
  const game = start(withMods());
  wear(game, "base:spring_boots");
  const player = playerOf(reopened(game, withMods("sturdy")));
  expect([healthOf(player), settingsOf(player, "base:body").walk]).toEqual(["100/200", 5.1 * 1.15]);
});

test("a hot reload rebalances what is worn, and the recording replays", () => {
  const loader = gameLoader();
  const sources = (bonus) => [
    ...readPacks([]),
    home,
    mod("gear", `${MODS.belts}\n---\n${MODS.vests}`.replaceAll("400", bonus)),
  ];
  const workbench = new DevSession(loader, loader.load(sources("400")));
  const { content } = workbench.loaded;
  const game = start(content);
  for (const id of ["gear:vest", "gear:belt"]) wear(game, id);
  const recorder = new Recorder(game, workbench);
  recorder.advance([{ seat: 1, reload: changesBetween(workbench.loaded.sources, sources("10")) }]);
  expect(healthOf(playerOf(game))).toBe("120/120");
  expect(replay(content, parseRecording(JSON.stringify(recorder.recording()))).ok).toBe(true);
});

describe("what a mod's script attached to a base component", () => {
  test("sleeps with the mod, and wakes with it", () => {
    const gear = (game) => [
      settingsOf(playerOf(game), "base:inventory").cells,
      stateOf(playerOf(game), "base:lamp")?.lit,
    ];
    const game = start(withMods("scripts"));
    stateOf(playerOf(game), "base:lamp").lit = false;
    const without = reopened(reopened(game, withMods()), withMods("sturdy"));
    const back = reopened(without, withMods("scripts"));
    expect([game, without, back].map(gear)).toEqual([
      [30, false],
      [12, undefined],
      [30, false],
    ]);
    expect(back.asleep?.holds).toBeUndefined();
  });

  test("keeps the time that it had left", () => {
    let game = start(withMods("dash"));
    const sprint = () => settingsOf(playerOf(game), "base:body").sprint;
    emit(playerOf(game), game.content.get(events, "home:poked"));
    runTicks(game, 10);
    game = reopened(game, withMods());
    expect(sprint()).toBe(7);
    runTicks(game, 100);
    game = reopened(reopened(game), withMods("dash"));
    runTicks(game, 29);
    expect(sprint()).toBe(9);
    runTicks(game, 1);
    expect(sprint()).toBe(7);
  });

  test("leaves in place what other packs attached, and the last value given still wins", () => {
    const attaching = (id, handlers) => mod(id, `${onCrew("{ own: {} }")}\ncomponents: { own: { on: ${handlers} } }`);
    const body = (settings) => `do: [{ attach: { component: body, with: { ${settings} } } }]`;
    const one = attaching("one", `{ spawned: { ${body("walk: 1")} }, poked: { ${body("sprint: 3")} } }`);
    const two = attaching("two", `{ spawned: { ${body("walk: 2, sprint: 2")} } }`);
    const game = start(contentOf(home, one, two));
    emit(playerOf(game), game.content.get(events, "home:poked"));
    const withOne = reopened(game, contentOf(home, one));
    const speeds = [game, withOne, reopened(withOne, game.content)].map((each) =>
      settingsOf(playerOf(each), "base:body"),
    );
    expect(speeds.map(({ walk, sprint }) => [walk, sprint])).toEqual([
      [2, 3],
      [1, 3],
      [2, 3],
    ]);
  });
});

describe("a component that a new mod adds to a saved agent", () => {
  test("hears spawned once, and not again when it is loaded or wakes", () => {
    let game = start(withMods());
    for (const ids of [
      ["rules", "counting"],
      ["rules", "counting"],
      [],
      ["rules", "counting"],
      ["sturdy", "rules", "counting"],
    ]) {
      game = reopened(game, withMods(...ids));
      runTicks(game, 2);
      const greetings = [playerOf(game), game.world.root].map((agent) => stateOf(agent, "home:counter")?.greetings);
      expect(greetings).toEqual(ids.length > 0 ? [1, 1] : [undefined, undefined]);
    }
  });

  test("hears it in a stored level when the crew returns, where the mode's rules are applied too", () => {
    let game = start(withMods());
    travelTo(game, { level: "base:dock", seed: 1 });
    const onWorld = mod(
      "worldly",
      `${MODS.rules.replace(", counter: {}", "")}\n---\npatches: { agents: { world: { components: { counter: {} } } } }`,
    );
    game = reopened(reopened(game, contentOf(home, onWorld)));
    travelTo(game, { level: "home:den", seed: 1 });
    const { root } = game.world;
    expect([stateOf(root, "home:counter").greetings, settingsOf(root, "home:stakes").level]).toEqual([1, 2]);
  });
});

test("after random mods are turned on and off between saves, every setting is as in a fresh game with the same gear", () => {
  const random = Random.stream(17, "mods");
  const pick = (list) => list[random.below(list.length)];
  // Loading is slow, so the histories share a few random sets of mods.
  const sets = Array.from({ length: 8 }, () => Object.keys(MODS).filter(() => random.below(2) === 0));
  const gear = ["base:spring_boots", "base:plated_pack", "base:iron_lungs", "vests:vest", "belts:belt"];
  const settingsIn = (game) =>
    [game.world.root, playerOf(game), ...playerOf(game).carried].reduce(
      (all, agent) =>
        Object.assign(
          all,
          ...agent.components.map(({ type, settings }) => ({ [`${agent.definition.id} ${type.id}`]: settings })),
        ),
      { charisma: stateOf(playerOf(game), "base:physique").charisma },
    );
  expect(new Set(sets.flat()).size).toBe(Object.keys(MODS).length);
  for (let history = 0; history < 12; history++) {
    let game = start(withMods(...pick(sets)));
    const worn = new Set();
    for (let save = 0; save < 6; save++) {
      const item = pick(gear);
      if (game.content.all(agents).has(item) && !worn.has(item)) {
        wear(game, item);
        worn.add(item);
      }
      runTicks(game, random.below(5));
      game = reopened(game, withMods(...pick(sets)));
      const fresh = start(game.content);
      for (const id of gear) if (worn.has(id) && game.content.all(agents).has(id)) wear(fresh, id);
      expect(settingsIn(game)).toEqual(settingsIn(fresh));
      expect(stateOf(playerOf(game), "base:health").current).toBeLessThanOrEqual(
        settingsOf(playerOf(game), "base:health").max,
      );
      expect(hashGame(reopened(game))).toBe(hashGame(game));
    }
  }
});
