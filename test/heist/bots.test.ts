import { describe, expect, test } from "vitest";
import { angleDifference, bearing, pointAhead } from "../../src/engine/core/angle.ts";
import { onTier } from "../../src/engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import { agents, components } from "../../src/engine/runtime/content.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { copyPositionOf, moveTo, spawnAt } from "../../src/engine/space/position.ts";
import { aimOf } from "../../src/features/controls/controls.ts";
import { pilot } from "../../src/features/controls/pilot.ts";
import { health } from "../../src/features/health/index.ts";
import { pickUp } from "../../src/features/items/item.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { contentOf, pack, problemsOf } from "../support.ts";

/** A job on a ship with no guards, whose only goal keeps a bot waiting where it starts. */
const IDLE_JOB = pack(
  "idle",
  `
levels: { empty_ship: { extends: courier, guards: { count: 0 } } }
contracts: { wait: { name: Wait, level: empty_ship, goals: { wait: { text: Wait, done: time > 10m } } } }`,
);

function loneBot(mod) {
  const content = contentOf(IDLE_JOB, mod);
  const game = newGame(content, { ...defaultJob(content), contract: "idle:wait", seed: 1, crew: ["Bot"] });
  const [self] = game.world.having(pilot);
  const bot = new Bot(1, "sneak");
  const spawn = (id) => spawnAt(game.world, content.get(agents, id), copyPositionOf(self));
  return {
    self,
    spawn,
    give(id) {
      const thing = spawn(id);
      pickUp(self, thing);
      return thing;
    },
    stateOf: (agent, id) => agent.need(content.get(components, id)).state,
    play(ticks) {
      for (let tick = 0; tick < ticks; tick++) advance(game, bot.intents(game));
    },
  };
}

describe("styles", () => {
  const hashAfter = (content, style) =>
    hashGame(simulate(content, { ...defaultJob(content), seed: 1, crew: 1, style, ticks: 100 }).game);

  test("a style is only its data, so a mod can add one or patch one to play as `rush` does", () => {
    const likeRush = "stance: ignore, optional_goals: false, loot_within: 0";
    const modded = contentOf(`
bots: { sprinter: { extends: standard, ${likeRush} } }
patches: { bots: { fight: { ${likeRush} } } }`);
    const [rush, added, patched, sneak] = ["rush", "mod:sprinter", "fight", "sneak"].map((style) =>
      hashAfter(modded, style),
    );
    expect([added, patched]).toEqual([rush, rush]);
    expect(sneak).not.toBe(rush);
  });
});

describe("purposes", () => {
  test("bots use an item with a mod's purpose when that purpose says, and not before", () => {
    const { give, play } = loneBot(`
purposes: { snack: { tactic: use, when: time > 2s } }
components: { edible: { on: { used: { do: [{ destroy: self }] } } } }
agents: { biscuit: { extends: item, components: { item: { cells: 0, purpose: snack }, edible: {} } } }`);
    const biscuit = give("mod:biscuit");
    play(60);
    expect(biscuit.present).toBe(true);
    play(60);
    expect(biscuit.present).toBe(false);
  });

  test("a mod's purpose does not reach another pack's items that name one of the same name", () => {
    const { self, give, play } = loneBot("purposes: { heal: { tactic: use } }");
    const { state, settings } = self.need(health);
    give("base:medkit");
    state.current = 0.9 * settings.max;
    play(40);
    expect(state.current).toBe(0.9 * settings.max);
  });

  test("bots do an interaction with a mod's purpose, and leave the same one alone without it", () => {
    const panel = (purpose) =>
      `{ state: { done: false }, interactions: { hack: { label: Hack, purpose: ${purpose}, when: not this.done, do: [{ set: { this.done: true } }] } } }`;
    const { spawn, play, stateOf } = loneBot(`
purposes: { hack: { tactic: loot } }
components: { wanted: ${panel("hack")}, unwanted: ${panel("other")} }
agents: { wanted: { components: { wanted: {} } }, unwanted: { components: { unwanted: {} } } }`);
    const panels = ["mod:wanted", "mod:unwanted"].map((id) => [spawn(id), id]);
    play(80);
    expect(panels.map(([agent, id]) => stateOf(agent, id).done)).toEqual([true, false]);
  });

  test.each([
    ["by default, a bot with 60% of its health does not heal", "{}", false],
    ["after a patch to `heal`, it does", "{ when: 'health_is_at_most(self, 0.7)' }", true],
  ])("%s", (_, patch, heals) => {
    const { self, give, play } = loneBot(`patches: { purposes: { heal: ${patch} } }`);
    const { state, settings } = self.need(health);
    give("base:medkit");
    state.current = 0.6 * settings.max;
    play(40);
    expect(state.current > 0.6 * settings.max).toBe(heals);
  });

  test("a misspelt purpose is refused with the nearest name", () => {
    const problems = problemsOf(`
agents: { club: { components: { item: { purpose: atack } } } }
components:
  box: { interactions: { open: { label: Open, purpose: lot, do: [] } } }
  sharpened: { on: { spawned: { do: [{ attach: { component: item, with: { purpose: defnd } } }] } } }`);
    expect(problems).toEqual([
      "2: There is no `atack` in `purposes`. Did you mean `attack`?",
      "4: There is no `lot` in `purposes`. Did you mean `loot`?",
      "5: There is no `defnd` in `purposes`. Did you mean `defend`?",
    ]);
  });

  test("scripts read an item's purpose as the word that was written", () => {
    const { give, stateOf } = loneBot(`
components: { label: { state: { word: { type: text, start: "\${self.item.purpose}" }, plain: { type: boolean, start: "self.item.purpose == 'none'" } } } }
agents: { tonic: { extends: medkit, components: { label: {} } }, stone: { extends: item, components: { label: {} } } }`);
    expect(["mod:tonic", "mod:stone"].map((id) => stateOf(give(id), "mod:label"))).toEqual([
      { word: "heal", plain: false },
      { word: "none", plain: true },
    ]);
  });
});

test.each([
  ["a pistol", "{ extends: pistol }", 32],
  ["a rifle", "{ extends: rifle }", 38],
  ["a rifle that a modifier slows", "{ extends: rifle, components: { fouled: {} } }", 9.5],
  ["a weapon with its own purpose", "{ extends: item, components: { item: { purpose: sling } } }", 5],
])("a bot leads a moving target by the speed of %s", (_, weapon, speed) => {
  const content = contentOf(`
bots: { exact: { extends: fight, aim_error: 0, reaction: 1m } }
purposes: { sling: { extends: attack, flight_time: "distance(self, enemy) / 5" } }
components: { fouled: { modifies: { gun.speed: { multiply: 0.25 } } } }
agents: { weapon: ${weapon}, target: { components: { side: { name: targets }, sight: { range: 9 } } } }
modes: { range: { name: Range, level: dock, player: crew, rules: { outfitter: { kit: [weapon] } } } }`);
  const game = newGame(content, { mode: "mod:range", seed: 1, crew: ["Bot"] });
  const [self] = game.world.having(pilot);
  const from = copyPositionOf(self);
  const [metres, targetSpeed, ticks] = [2, 4, 8];
  // The target crosses the line of fire at a right angle, and is due east of the bot on the last tick.
  const placeAt = (tick) =>
    onTier(pointAhead(pointAhead(from, 0, metres), 90, ((tick - ticks) / TICKS_PER_SECOND) * targetSpeed), from.tier);
  const target = spawnAt(game.world, content.get(agents, "mod:target"), placeAt(0));
  const bot = new Bot(1, "mod:exact");
  const intents = [];
  while (game.tick <= ticks) {
    moveTo(target, placeAt(game.tick));
    intents.push(...bot.intents(game));
    advance(game);
  }
  const aim = aimOf(intents.findLast(({ controls }) => controls).controls);
  const lead = (Math.atan(targetSpeed / speed) * 180) / Math.PI;
  expect(angleDifference(0, bearing(from, aim))).toBeCloseTo(lead, 1);
});
