import { expect, test } from "vitest";
import { distance } from "../../src/engine/core/point.ts";
import { attach } from "../../src/engine/runtime/attach.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { agentsOf, controlledAgentsOf, faulted } from "../../src/engine/runtime/game.ts";
import { carry, copyPositionOf, moveTo, position, spawnAt } from "../../src/engine/space/position.ts";
import { stepIn, stepOut } from "../../src/features/absence/index.ts";
import { cameraShotFor } from "../../src/features/camera/index.ts";
import { CameraDirector } from "../../src/features/camera/view/camera-director.ts";
import { characterCarrying } from "../../src/features/controls/control-links.ts";
import { controlsFrom } from "../../src/features/controls/controls.ts";
import { press } from "../../src/features/controls/index.ts";
import { isInputLocked } from "../../src/features/controls/input-lock.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { pilot } from "../../src/features/controls/pilot.ts";
import { crewOf } from "../../src/features/controls/view/crew.ts";
import { shownSigns } from "../../src/features/looks/look.ts";
import { companion, travelTo } from "../../src/features/travel/index.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { predictBody } from "../../src/net/movement-prediction.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { contentOf, failuresOf, runTicks } from "../support.ts";

const ROOM = `map: "############\\n#cdbtr.....#\\n#..........#\\n############"
    agents: { c: crew, d: crew, b: cart, t: mount, r: drone }`;

const MOD = `
agents:
  cart:
    components: { vehicle: {}, body: {}, health: {}, tally: {} }
  mount:
    components: { tally: {}, inventory: {} }
  drone:
    components: { body: {}, tally: {} }
  scene:
    components: { behaviour: { use: scene } }
behaviours:
  scene:
    start: playing
    states:
      playing:
        do: [{ lock_input: {} }, { point_camera: { zoom: 2 } }, { wait: 1m }]
        exit: [{ unlock_input: {} }, { release_camera: {} }]
events: { stage: {}, fly: {}, board: {}, possess: {}, freeze: {}, skip: {}, betray: {} }
inputs:
  stage: { label: Stage, key: N, event: stage }
  fly: { label: Fly, key: P, event: fly }
  board: { label: Board, key: J, event: board }
  possess: { label: Possess, key: K, event: possess }
  freeze: { label: Freeze, key: L, event: freeze }
  betray: { label: Betray, key: U, event: betray }
  skip: { label: Skip, key: O, event: skip, while_locked: true }
components:
  traitor: {}
  way_out:
    on:
      button_pressed: { when: "event.button == 'interact'", do: [cancel, { release_control: self }] }
  tally:
    state: { taken: 0, released: 0, crashes: 0, presses: 0 }
    on:
      control_taken: { do: [{ set: { this.taken: this.taken + 1 } }] }
      control_released: { do: [{ set: { this.released: this.released + 1 } }] }
      collided: { do: [{ set: { this.crashes: this.crashes + 1 } }] }
      button_pressed: { do: [{ set: { this.presses: this.presses + 1 } }] }
  tricks:
    on:
      board: { do: [{ spawn: { agent: cart, then: [{ take_control: { of: result, by: self, ride: true } }] } }] }
      stage: { do: [{ spawn: scene }] }
      fly: { do: [{ spawn: { agent: drone, then: [{ take_control: { of: result, by: self } }, { attach: { component: way_out, to: result } }] } }] }
      possess: { do: [{ spawn: { agent: crate, then: [{ take_control: { of: result, by: self, ride: true } }] } }] }
      freeze: { do: [{ lock_input: self }, { point_camera: { to: self, zoom: 2 } }] }
      skip: { do: [{ unlock_input: {} }] }
      betray: { do: [{ attach: traitor }, { attach: { component: separate_sight, to: world } }] }
patches:
  agents:
    crew:
      components:
        tricks: {}
        look: { signs: { role: { text: T, when: "has(self, 'traitor') and has(viewer, 'traitor')" } } }
`;

const CASES = {
  one_player_at_a_time: `
      - play: { as: c }
      - play: { as: d }
      - take_control: { of: b, by: c, ride: true }
      - take_control: { of: b, by: d, ride: true, then: [{ expect: false }] }
      - take_control: { of: c, by: d }
      - expect: character_of(b) == c and controlled_agent(d) == d and players() == [c, d] and player_name(b) == 'Tester'
      - play: { as: b, move: east, for: 3s }
      - expect: b.tally.crashes == 1 and b.position.x > 10 and b.position.x < 11 and distance(b, c) == 0
      - destroy: b
      - play: { as: c, move: west, for: 500ms }
      - expect: holder(c) == none and c.position.x < 9 and not has(c, 'controlling')`,
  a_turret_turns_and_fires_its_own_gun: `
      - spawn: { agent: pistol, at: t, then: [{ give: { agent: result, to: t } }] }
      - take_control: { of: t, by: c }
      - play: { as: c, move: east, aim: "point(4.5, 2.5)", for: 200ms }
      - expect: t.position.x == 4.5 and t.position.facing == 90 and c.position.x == 1.5 and t.pilot.move.x == 0
      - play: { as: c, aim: b, press: use }
      - expect: { that: b.health.current < 100 and t.tally.presses == 1, within: 1s }`,
  chains_unwind: `
      - play: { as: c }
      - take_control: { of: b, by: c, ride: true }
      - take_control: { of: r, by: b }
      - play: { as: c, move: east, for: 200ms }
      - expect: r.position.x > 6 and b.position.x == 3.5 and character_of(r) == c
      - release_control: r
      - expect: controlled_agent(c) == b and not has(r, 'pilot')
      - take_control: { of: r, by: b }
      - emit: { event: damage, to: c, with: { amount: 1000 } }
      - expect: controlled_agent(c) == c and not has(b, 'pilot') and not has(r, 'pilot') and holder(c) == none
      - expect: b.tally.released == 1 and r.tally.taken == 2 and r.tally.released == 2`,
  switching_and_being_taken_out: `
      - take_control: { of: r, by: c }
      - take_control: { of: b, by: c, ride: true }
      - expect: r.tally.released == 1 and controlled_agent(c) == b
      - release: c
      - expect: { that: b.tally.released == 1 and controlled_agent(c) == c, within: 100ms }
      - take_control: { of: b, by: c, ride: true }
      - emit: { event: damage, to: b, with: { amount: 1000 } }
      - take_control: { of: b, by: c }
      - expect: controlled_agent(c) == c and holder(c) == none`,
  a_lock_follows_the_player_and_can_be_skipped: `
      - take_control: { of: r, by: c }
      - lock_input: { to: c, for: 1s }
      - play: { as: c, move: east, press: use, for: 900ms }
      - expect: r.position.x == 5.5 and r.tally.presses == 0
      - play: { as: c, move: east, for: 500ms }
      - expect: r.position.x > 6
      - lock_input: {}
      - play: { as: d, press: board }
      - expect: controlled_agent(d) == d
      - play: { as: d, press: skip }
      - expect: not has(world, 'input_locked')`,
  a_scene_ends_with_its_agent_unless_it_was_handed_over: `
      - spawn: { agent: scene, at: c }
      - wait: 1s
      - expect: has(world, 'input_locked') and has(world, 'camera_shot')
      - destroy: all_of('scene')[0]
      - expect: { that: "not has(world, 'input_locked') and not has(world, 'camera_shot')", within: 50ms }
      - spawn: { agent: scene, at: c, then: [{ destroy: result }] }
      - wait: 1s
      - expect: has(world, 'input_locked')`,
  a_trigger_counts_a_driver_once_and_a_drone_never: `
      - play: { as: c }
      - play: { as: d }
      - take_control: { of: b, by: c, ride: true }
      - take_control: { of: r, by: d }
      - attach: { component: trigger, to: t, with: { radius: 1.2 } }
      - wait: 100ms
      - expect: t.trigger.inside == [c]`,
  players_on_different_sides_shoot_each_other_and_keep_their_pings: `
      - spawn: { agent: pistol, at: c, then: [{ give: { agent: result, to: c } }] }
      - play: { as: d }
      - play: { as: c, aim: d, press: use, for: 100ms }
      - wait: 1s
      - expect: d.health.current == d.health.max
      - attach: { component: side, to: d, with: { name: rivals } }
      - attach: { component: separate_sight, to: world }
      - play: { as: c, aim: d, press: use, for: 100ms }
      - expect: { that: d.health.current < d.health.max, within: 1s }
      - emit: { event: pinged, to: c, with: { at: b } }
      - expect: all_of('pointed_place')[0].marker.only_for == [c]`,
};

const tests = Object.entries(CASES).map(([name, steps]) => `  ${name}:\n    ${ROOM}\n    steps:${steps}\n`);
const content = contentOf(`${MOD}
  modes:
    heist: { saved: true }`);
const pressing = (seat, input) => commandFrom(seat, press, { input: `mod:${input}` });
const holding = (x, y) => ({ seat: 1, controls: controlsFrom({ x, y }, undefined, 0) });

function started(...inputs) {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: [] });
  game.listen(faulted, (report) => expect.fail(report));
  advance(
    game,
    [1, 2].map((seat) => commandFrom(seat, stepIn, { name: `P${seat}`, badge: `b${seat}` })),
  );
  advance(
    game,
    inputs.map((input) => pressing(1, input)),
  );
  return { game, character: agentsOf(game, 1)[0], inside: controlledAgentsOf(game, 1)[0] };
}

test("scripts take and release control, and lock input", () => {
  expect(failuresOf(`${MOD}\ntests:\n${tests.join("")}`)).toEqual({});
});

test("a vehicle's predicted movement is the movement that follows", () => {
  const { game, character, inside } = started("board");
  const sent = [holding(1, 0), holding(0, 1), holding(0, 0)].map(({ controls }, index) => ({
    tick: game.tick + 10 * index,
    controls,
  }));
  const predicted = predictBody(character, sent, game.tick + 30);
  for (const { controls } of sent) {
    advance(game, [{ seat: 1, controls }]);
    runTicks(game, 9);
  }
  const { x, y, facing } = inside.need(position).state;
  expect(facing).not.toBe(0);
  expect([predicted.agent, predicted.at.x, predicted.at.y, predicted.facing]).toEqual([inside, x, y, facing]);
});

test("a player who leaves a vehicle behind comes back on foot", () => {
  const { game, character, inside } = started("board");
  advance(game, [commandFrom(1, stepOut, {})]);
  expect([inside.present, inside.carried, inside.components.some(({ type }) => type.id === "base:pilot")]).toEqual([
    true,
    [],
    false,
  ]);
  advance(game, [commandFrom(1, stepIn, { name: "P1", badge: "b1" })]);
  expect(controlledAgentsOf(game, 1)).toEqual([character]);
});

test.each([false, true])("a vehicle travels with its driver only if it is a companion (%s)", (comes) => {
  const { game, character, inside } = started("board");
  if (comes) attach(inside, companion);
  travelTo(game, { level: "base:dock", seed: 2, afresh: true });
  runTicks(game, 2);
  expect([controlledAgentsOf(game, 1), character.holder]).toEqual(comes ? [[inside], inside] : [[character], null]);
});

test.each(["board", "possess", "freeze", "stage"])(
  "after `%s`, a save that is opened without the mod frees the player",
  (input) => {
    const { game } = started(input);
    const opened = openSave(contentOf(), saveOf(game, { seat: 1, history: [] }));
    runTicks(opened, 2);
    const [character] = agentsOf(opened, 1);
    const { x } = character.need(position).state;
    advance(opened, [holding(1, 0)]);
    expect([character.holder, character.need(position).state.x > x, cameraShotFor(character)]).toEqual([
      null,
      true,
      undefined,
    ]);
    expect(opened.world.having(pilot)).toHaveLength(2);
  },
);

test.each(["freeze", "stage"])("after `%s`, travel frees the player, even on coming back", (input) => {
  const { game, character } = started(input);
  const isHeld = () => [isInputLocked(character), cameraShotFor(character) !== undefined];
  runTicks(game, 5);
  expect(isHeld()).toEqual([true, true]);
  for (const level of ["base:courier", "base:dock"]) {
    travelTo(game, { level, seed: 2 });
    runTicks(game, 2);
    expect(isHeld()).toEqual([false, false]);
  }
});

test("a player who joins during a scene is part of it, in a saved game too", () => {
  const game = openSave(content, saveOf(started("stage").game, { seat: 1, history: [] }));
  advance(game, [commandFrom(3, stepIn, { name: "P3", badge: "b3" })]);
  runTicks(game, 5);
  const [late] = agentsOf(game, 3);
  expect([isInputLocked(late), cameraShotFor(late)?.zoom]).toEqual([true, 2]);
});

test("a bot that substitutes for a player leaves a drone, and drives what it cannot leave", () => {
  const playedByBot = (input) => {
    const { game, character } = started();
    travelTo(game, { level: "base:courier", seed: 1 });
    advance(game, [pressing(1, input)]);
    const [inside] = controlledAgentsOf(game, 1);
    const bot = new Bot(1, "follow", () => [2]);
    const from = copyPositionOf(inside);
    moveTo(agentsOf(game, 2)[0], copyPositionOf(game.world.ofKind("base:patrol_point")[0]));
    for (let tick = 0; tick < 60; tick++) advance(game, bot.intents(game));
    return [controlledAgentsOf(game, 1)[0] === character, distance(from, copyPositionOf(inside)) > 1];
  };
  expect(["fly", "board"].map(playedByBot)).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("an item is with a character who rides, but not if their vehicle holds it", () => {
  const { game, character, inside } = started("board");
  const [pocketed, stowed] = [character, inside].map((holder) => {
    const item = spawnAt(game.world, content.get(agents, "base:medkit"), copyPositionOf(holder));
    carry(item, holder, "cargo");
    return item;
  });
  expect([pocketed, stowed].map(characterCarrying)).toEqual([character, undefined]);
});

test("separate sight parts the crew list, and a sign depends on who looks", () => {
  const { game, character } = started();
  const [other] = agentsOf(game, 2);
  const names = () => crewOf({ player: character, words: undefined }).map(({ name }) => name);
  expect(names()).toEqual(["P1", "P2"]);
  advance(game, [pressing(1, "betray")]);
  expect(names()).toEqual(["P1"]);
  const isExposedTo = (viewer) => shownSigns(character, viewer).some(({ name }) => name === "role");
  expect([character, other, null].map(isExposedTo)).toEqual([true, false, false]);
});

test("the camera eases to a shot and back, and cuts for a player who wants no motion", () => {
  const shot = { at: { x: 10, y: 0, tier: 0 }, has_place: true, follow: null, zoom: 2, ease: 1, reveal: 5 };
  const own = { x: 0, y: 0 };
  const director = new CameraDirector();
  const after = (current, seconds, reducedMotion = false) => {
    director.update(current, own, undefined, seconds, reducedMotion);
    return [director.framing?.at.x, director.revealed?.reach, director.isCut];
  };
  expect([
    after(shot, 0.5),
    after(shot, 0.5),
    after(undefined, 0.5),
    after(undefined, 0.5),
    after(shot, 0.01, true),
  ]).toEqual([
    [5, 5, false],
    [10, 5, false],
    [5, undefined, false],
    [undefined, undefined, false],
    [10, 5, true],
  ]);
});
