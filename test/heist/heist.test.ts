import { expect, test } from "vitest";
import { distance } from "../../src/engine/core/point.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { dispatched } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { eraseAgent } from "../../src/engine/runtime/spawn.ts";
import { behaviour } from "../../src/engine/script/behaviours/component.ts";
import { copyPositionOf, moveTo, spawnAt } from "../../src/engine/space/position.ts";
import { pilot } from "../../src/features/controls/pilot.ts";
import { flying } from "../../src/features/missiles/index.ts";
import { body } from "../../src/features/movement/body.ts";
import { inView } from "../../src/features/senses/sight.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { contentOf } from "../support.ts";

const content = contentOf();
const job = defaultJob(content);
const play = (options, on = content) => simulate(on, { ...job, crew: 2, style: "sneak", ticks: 20_000, ...options });

function botGame(seed, style = "fight") {
  const bots = [1, 2].map((seat) => new Bot(seat, style));
  const game = newGame(content, { ...job, seed, crew: ["Bot 1", "Bot 2"] });
  const step = () => {
    const intents = bots.flatMap((bot) => bot.intents(game));
    advance(game, intents);
    return intents;
  };
  return { game, step };
}

test("careful bots mostly get the prize out, rushing ones mostly do not, and nothing faults", () => {
  const runs = (style) => [1, 2, 3, 4].map((seed) => play({ seed, style }));
  const [careful, loud, rushed] = ["sneak", "fight", "rush"].map(runs);
  const wins = (all) => all.filter(({ outcome }) => outcome === "extracted").length;
  expect(Math.min(wins(careful), wins(loud))).toBeGreaterThanOrEqual(2);
  expect(wins(rushed)).toBeLessThan(2);
  expect([...careful, ...loud, ...rushed].flatMap(({ faults }) => faults)).toEqual([]);
});

test("bots finish a mod's contract by what its goals declare", () => {
  const mod = `
agents: { mark: { components: { health: { max: 40 } } }, beacon: {} }
levels: { empty_ship: { extends: courier, guards: { count: 0 } } }
contracts:
  errands:
    name: Errands
    level: empty_ship
    place:
      mark: { agent: mark, room: bridge }
      beacon: { agent: beacon, room: engine }
      core: { agent: reactor_core, room: secure }
    goals:
      visit: { text: Visit, at: beacon, by: reach }
      smash: { text: Smash, at: mark, by: defeat }
      take: { text: Take, at: core, by: take }
      linger: { text: Linger, done: time > 1m }`;
  const { outcome, faults, game } = play({ seed: 1, crew: 1, contract: "mod:errands" }, contentOf(mod));
  expect([outcome, faults, game.tick > 2400]).toEqual(["extracted", [], true]);
});

test("bots act the same whether or not there are guards that they have never seen", () => {
  const [real, emptied] = [botGame(3, "sneak"), botGame(3, "sneak")];
  const guardsOf = ({ world }) => world.having(behaviour);
  for (const guard of [...guardsOf(emptied.game)]) eraseAgent(guard);
  const anySeen = ({ world }) =>
    world.having(pilot).some((crew) => guardsOf({ world }).some((guard) => inView(crew, copyPositionOf(guard))));
  while (!anySeen(real.game)) expect(real.step()).toEqual(emptied.step());
  expect(real.game.tick).toBeGreaterThan(40);
});

test("a game restored in mid-fight goes on to the same hash", () => {
  const { game, step } = botGame(1);
  const engaged = () => game.world.having(behaviour).some((guard) => guard.need(behaviour).state.state === "engaged");
  while (!(engaged() && game.world.having(flying).length > 0) && game.tick < 4000) step();
  expect([engaged(), game.world.having(flying).length > 0]).toEqual([true, true]);
  const restored = restoreGame(content, JSON.parse(JSON.stringify(takeSnapshot(game))));
  const sent = new Set();
  restored.listen(dispatched, ({ type }) => sent.add(type.id));
  for (let second = 0; second < 20; second++) {
    for (let tick = 0; tick < 40; tick++) advance(restored, step());
    expect(hashGame(restored)).toBe(hashGame(game));
  }
  expect([...sent]).toEqual(expect.arrayContaining(["base:used", "base:damaged", "base:died"]));
});

test("two games interleaved in one process end as each does alone", () => {
  const alone = [1, 2].map((seed) => hashGame(play({ seed, style: "fight", ticks: 600 }).game));
  const games = [botGame(1), botGame(2)];
  for (let tick = 0; tick < 600; tick++) for (const { step } of games) step();
  expect(games.map(({ game }) => hashGame(game))).toEqual(alone);
  expect(alone[0]).not.toBe(alone[1]);
});

const recorded = play({ seed: 2, style: "fight", record: true });
const text = JSON.stringify(recorded.recorder.recording());

test("a whole heist replays to the same hash, with no bots", () => {
  expect(replay(content, parseRecording(text))).toEqual({
    ok: true,
    ticks: recorded.game.tick,
    hash: hashGame(recorded.game),
  });
});

test("a replay stops at the first hash after an intent that was lost", () => {
  const recording = JSON.parse(text);
  recording.intents = recording.intents.filter(([tick]) => tick < 210 || tick > 390);
  expect(replay(content, recording)).toMatchObject({ ok: false, ticks: 400 });
});

test.each([
  [text.slice(0, 1000), "cut short"],
  ["[]", "not a Hulljack recording"],
  [text.replace('"version":1', '"version":2'), "of version 2"],
  [text.replace('"hashes":', '"lost":'), "damaged"],
  [text.replace('"timers":', '"lost":'), "damaged"],
  [text.replace(content.hash, "0123"), "other content"],
])("a bad recording is refused: %#", (bad, words) => {
  expect(() => replay(content, parseRecording(bad))).toThrow(words);
});

test("a mode with no rules of its own is armed, and ends, as a heist is and does", () => {
  const modded = contentOf("modes: { bare: { name: Bare, level: courier, player: crew } }");
  const { outcome, faults, game } = play({ ...defaultJob(modded, "mod:bare"), seed: 1 }, modded);
  expect([outcome, faults, game.world.having(pilot)[0].carried.length > 0]).toEqual(["fled", [], true]);
});

test("a crewmate comes straight to a leader who waits at the airlock with the job done, past a guard", () => {
  const mod = `
agents: { post: { extends: guard, components: { behaviour: $remove } } }
levels: { empty_ship: { extends: courier, guards: { count: 0 } } }
contracts: { none: { name: None, level: empty_ship, goals: { wait: { text: Wait, done: time > 0s } } } }`;
  const modded = contentOf(mod);
  const game = newGame(modded, { ...job, contract: "mod:none", seed: 1, crew: ["Ann", "Bot"] });
  const [leader, mate] = game.world.having(pilot);
  const spot = game.world
    .ofKind("base:patrol_point")
    .find((at) => distance(copyPositionOf(at), copyPositionOf(leader)) > 12);
  moveTo(mate, copyPositionOf(spot));
  spawnAt(game.world, modded.get(agents, "mod:post"), copyPositionOf(spot));
  const bot = new Bot(2, "follow", () => [1]);
  const gaits = new Set();
  while (distance(copyPositionOf(mate), copyPositionOf(leader)) > 4 && game.tick < 800) {
    advance(game, bot.intents(game));
    if (game.tick > 20) gaits.add(mate.need(body).state.gait);
  }
  expect([game.tick < 800, [...gaits]]).toEqual([true, ["sprint"]]);
});
