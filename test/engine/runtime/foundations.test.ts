import { expect, test } from "vitest";
import { presentOrNull } from "../../../src/engine/runtime/agent.ts";
import { attach, detach } from "../../../src/engine/runtime/attach.ts";
import { agents, components, events } from "../../../src/engine/runtime/content.ts";
import { emit } from "../../../src/engine/runtime/dispatch.ts";
import { agentsOf, dispatched, faulted, logged } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { cellOf, gridOf, tileKinds } from "../../../src/engine/space/cells.ts";
import { carry, copyPositionOf, spawnAt } from "../../../src/engine/space/position.ts";
import { Button, controlsFrom } from "../../../src/features/controls/controls.ts";
import { assignToSeat } from "../../../src/features/controls/index.ts";
import { pathFor } from "../../../src/features/movement/route.ts";
import { makeNoise } from "../../../src/features/senses/hearing.ts";
import { inView } from "../../../src/features/senses/sight.ts";
import { travelTo } from "../../../src/features/travel/index.ts";
import { advance } from "../../../src/session/intent.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { contentOf, runTicks } from "../../support.ts";

const MOD = `
events: { poke: {} }
agents:
  clock: { components: { ticking: {} } }
  careless: { components: { careless: {}, ticking: {} } }
  runaway: { components: { runaway: {} } }
components:
  ticking:
    state: { seconds: 0, friend: agent }
    on: { beat: { every: 1s, do: [{ set: { this.seconds: this.seconds + 1 } }] } }
  careless:
    on:
      first: { event: poke, priority: 1, do: [{ log: before }, { log: "\${1 / 0}" }, { log: never }] }
      poke: { do: [{ log: after }] }
  runaway:
    on: { spin: { every: 1s, do: [{ repeat: { times: 1e9, do: [] } }] } }
`;

const content = contentOf(MOD);
const put = (game, name, x, y = 1.5) => spawnAt(game.world, game.content.get(agents, name), { x, y, tier: 0 });
const secondsOf = (agent) => agent.need(agent.world.game.content.get(components, "mod:ticking")).state.seconds;
const throughJson = (game, into = game.content) => restoreGame(into, JSON.parse(JSON.stringify(takeSnapshot(game))));
const CORRIDOR = ["#########", "#.......#", "#########"];

function heard(game, topic) {
  const news = [];
  game.listen(topic, (item) => news.push(item));
  return news;
}

test("a wall removed in play lets sight, sound, paths and bodies through, and stays removed in a snapshot", () => {
  const game = emptyGame(content, ["#########", "#...#...#", "#########"], 1);
  const [guard, crew] = [put(game, "base:guard", 1.5), put(game, "base:crew", 7.5)];
  const sent = heard(game, dispatched);
  const reaches = () => {
    sent.length = 0;
    makeNoise(game.world, { at: copyPositionOf(crew), reach: 7, source: crew, kind: "" });
    return [
      inView(guard, copyPositionOf(crew)),
      sent.some(({ type }) => type.id === "base:heard"),
      pathFor(guard, copyPositionOf(crew)) !== undefined,
    ];
  };
  expect(reaches()).toEqual([false, false, false]);
  gridOf(game.world, 0).edit({ x: 4, y: 1, cell: cellOf(content.get(tileKinds, "base:floor")) });
  expect(reaches()).toEqual([true, true, true]);

  game.seats.set(1, { number: 1, name: "", agents: [] });
  assignToSeat(game.seats.get(1), crew);
  const restored = throughJson(game);
  advance(restored, [{ seat: 1, controls: controlsFrom({ x: -1, y: 0 }, undefined, 0) }]);
  runTicks(restored, 39);
  expect(copyPositionOf(agentsOf(restored, 1)[0]).x).toBeCloseTo(3);
});

test("travel there and back takes a carried item and its running timer, while a stored world stands still", () => {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [crew] = agentsOf(game, 1);
  const { x, y } = copyPositionOf(crew);
  const [taken, left] = [put(game, "mod:clock", x, y), put(game, "mod:clock", x, y)];
  carry(taken, crew, "pack");
  attach(taken, content.get(components, "mod:ticking"), { state: { friend: left } });
  runTicks(game, 30);

  travelTo(game, { level: "base:courier", seed: 5 });
  expect([taken.present, taken.holder, copyPositionOf(taken), presentOrNull(left)]).toEqual([
    true,
    crew,
    copyPositionOf(crew),
    null,
  ]);
  runTicks(game, 9);
  expect(secondsOf(taken)).toBe(0);
  runTicks(game, 1);
  expect(secondsOf(taken)).toBe(1);
  runTicks(game, 80);

  const later = throughJson(game);
  travelTo(later, { level: "base:dock", seed: 0 });
  const clock = later.world.agent(taken.id);
  const { friend } = clock.need(content.get(components, "mod:ticking")).state;
  expect([[...later.worlds.keys()], friend.id, friend.present]).toEqual([["base:dock"], left.id, true]);
  expect([secondsOf(clock), secondsOf(friend)]).toEqual([3, 0]);
  runTicks(later, 10);
  expect([secondsOf(clock), secondsOf(friend)]).toEqual([3, 1]);
});

test("a seat with two agents steers both, and one with none steers nothing", () => {
  const game = emptyGame(content, CORRIDOR, 1);
  const [first, second, idle] = [1.5, 2.5, 7.5].map((x) => put(game, "base:crew", x));
  for (const number of [1, 2]) game.seats.set(number, { number, name: "", agents: [] });
  for (const agent of [first, second]) assignToSeat(game.seats.get(1), agent);
  const restored = throughJson(game);
  const east = controlsFrom({ x: 1, y: 0 }, undefined, Button.sneak);
  advance(restored, [
    { seat: 1, controls: east },
    { seat: 2, controls: east },
  ]);
  runTicks(restored, 39);
  const places = [first, second, idle].map(({ id }) => copyPositionOf(restored.world.agent(id)).x);
  expect(places).toEqual([expect.closeTo(3.7), expect.closeTo(4.7), 7.5]);
});

test("a fault stops one handler, is reported with its line, and the rest go on", () => {
  const game = emptyGame(content, CORRIDOR, 1);
  const [lines, faults] = [heard(game, logged), heard(game, faulted)];
  emit(put(game, "mod:careless", 1.5), content.get(events, "mod:poke"));
  expect([lines, faults]).toEqual([["before", "after"], ["mod/a.yaml:13: `1 / 0` is not a finite number"]]);
});

test("a runaway script is abandoned, and others still get their turn in that tick", () => {
  const game = emptyGame(content, CORRIDOR, 1);
  const faults = heard(game, faulted);
  put(game, "mod:runaway", 1.5);
  const clock = put(game, "mod:clock", 1.5);
  runTicks(game, 80);
  expect(faults).toEqual(new Array(2).fill("mod/a.yaml:16: more than 1000000 steps of work in one tick"));
  expect(secondsOf(clock)).toBe(2);
});

test("an agent with nothing to do has no timer", () => {
  const game = emptyGame(content, CORRIDOR, 1);
  for (const name of ["base:crate", "base:pistol", "base:lamp", "base:door", "base:room"]) put(game, name, 1.5);
  expect(
    game.world.timers.pending().flatMap(({ timer: { agent } }) => (agent === game.world.root ? [] : `${agent}`)),
  ).toEqual([]);
});

const walker = ({ list, state = "walk", fields = "" }) => `
components: { diary: { settings: { size: 1 }, state: { notes: { list: number }${fields} } } }
agents: { walker: { components: { diary: {}, behaviour: { use: walk } } } }
behaviours:
  walk:
    start: first
    states:
      first: { do: [{ append: { self.diary.notes: 0 } }], next: { ${state}: { after: 1s } } }
      ${state}: { do: [${list.map((n) => `{ append: { self.diary.notes: ${n} } }, { wait: 1s }`).join(", ")}] }
`;

test.each([
  ["goes on where it was, if its list is the same", { list: [1, 2], fields: ", extra: 5" }, [0, 1, 2]],
  ["enters its state afresh, if its list has changed", { list: [3, 4] }, [0, 1, 3]],
  ["enters its start, if its state is gone", { list: [1, 2], state: "renamed" }, [0, 1, 0]],
])("restored into other content, a behaviour %s", (_, changed, notes) => {
  const game = emptyGame(contentOf(walker({ list: [1, 2] })), CORRIDOR, 1);
  const { id } = put(game, "mod:walker", 1.5);
  runTicks(game, 60);
  const restored = throughJson(game, contentOf(walker(changed)));
  runTicks(restored, 25);
  expect(restored.world.agent(id).need(restored.content.get(components, "mod:diary")).state.notes).toEqual(notes);
});

test("restored into changed content, an agent gains and loses as its definition has, but not what it detached", () => {
  const version = (parts, state, on) =>
    contentOf(`
components: { notes: { state: ${state}, on: ${on} }, old: {}, fresh: { state: { n: { type: number, start: 2 + 2 } } } }
agents: { a: { components: { notes: {}, health: {}, ${parts}: {} } } }`);
  const game = emptyGame(version("old", "{ kept: 1, retyped: 1 }", "{}"), CORRIDOR, 1);
  const agent = put(game, "mod:a", 1.5);
  detach(agent, game.content.get(components, "base:health"));
  const beat = "{ beat: { every: 1s, do: [{ append: { this.retyped: this.kept } }] } }";
  const restored = throughJson(game, version("fresh", "{ kept: 9, retyped: [5] }", beat));
  runTicks(restored, 40);
  const states = [...restored.world.agent(agent.id).components.values()].map(({ type, state }) => [type.id, state]);
  expect(Object.fromEntries(states)).toEqual({
    "base:position": expect.anything(),
    "mod:notes": { kept: 1, retyped: [5, 1] },
    "mod:fresh": { n: 4 },
  });
});

test("a snapshot keeps only the settings that attach overrode", () => {
  const tuned = (walk) => contentOf(`agents: { runner: { components: { body: { walk: ${walk} } } } }`);
  const game = emptyGame(tuned(1), CORRIDOR, 1);
  const runner = put(game, "mod:runner", 1.5);
  const body = game.content.get(components, "base:body");
  attach(runner, body, { settings: { sprint: 30 } });
  expect(throughJson(game, tuned(2)).world.agent(runner.id).need(body).settings).toMatchObject({ walk: 2, sprint: 30 });
});

test("the hash changes with any state, and a snapshot of another version is refused", () => {
  const game = emptyGame(content, CORRIDOR, 1);
  const crew = put(game, "base:crew", 1.5);
  const before = hashGame(game);
  crew.need(content.get(components, "base:health")).state.current -= 1e-12;
  expect(hashGame(game)).not.toBe(before);
  expect(() => restoreGame(content, { ...takeSnapshot(game), version: 99 })).toThrow("of version 99");
});
