// Snapshots that have the right outline and wrong insides, in saves, recordings and a room's messages.
import { expect, test } from "vitest";
import { faulted } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { MalformedMessage } from "../../src/net/check-server-messages.ts";
import { MessageKind, packJson } from "../../src/net/messages.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { parseRecording } from "../../src/session/replay/replay.ts";
import { readSave } from "../../src/session/saves/file.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { forged } from "../../tools/fuzz/saves.ts";
import { Room } from "../net/room.ts";
import { contentOf, runTicks } from "../support.ts";
import { bytesOf, HOME, playerOf, reopened, stateOf } from "./saves/support.ts";

const PACING = `${HOME}
behaviours:
  pace:
    start: going
    states:
      going:
        do:
          - let: { friends: players() }
          - each: { in: friends, do: [{ move_to: { to: "point(4.5, 1.5)", speed: 2 } }] }
          - remember: { kind: lap, at: self, strength: size(friends) }
          - set: { self.pacer.laps: "size(recall(self, 'lap'))" }
components:
  pacer: { state: { laps: 0, home: point } }
patches: { agents: { crew: { components: { pacer: {}, memory: {}, behaviour: { use: pace } } } } }`;

const content = contentOf(PACING);
const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
runTicks(game, 5);
const bytes = bytesOf(game);

function changed(change) {
  const kept = readSave(bytes);
  const { snapshot } = kept;
  const [world] = snapshot.worlds;
  const { components } = world.agents.find(({ id }) => id === playerOf(game).id);
  const state = (id) => components[id].state;
  change({ snapshot, world, components, state, mind: state("base:behaviour") });
  return kept;
}

const opened = (change) => openSave(content, readSave(forged(changed(change))));

test.each([
  ["memories that are no list", ({ state }) => Object.assign(state("base:memory"), { traces: 1 })],
  ["controls that are none", ({ state }) => Object.assign(state("base:pilot"), { controls: null })],
  ["half a point", ({ state }) => Object.assign(state("mod:pacer"), { home: { x: 1 } })],
  ["a visit to no behaviour", ({ mind }) => Object.assign(mind, { runs: [7] })],
  ["a waiting list's lost locals", ({ mind }) => mind.visit.locals.fill(null)],
  ["a named local of another type", ({ mind }) => mind.visit.locals.splice(0, 1, null)],
  ["a step at which nothing waits", ({ mind }) => Object.assign(mind.visit, { step: 2, locals: [] })],
])("%s in a save start afresh, and the game goes on", (_, change) => {
  const again = opened(change);
  const faults = [];
  again.listen(faulted, (report) => faults.push(report));
  runTicks(again, 100);
  expect([stateOf(playerOf(again), "mod:pacer"), faults]).toEqual([{ laps: 1, home: { x: 0, y: 0, tier: 0 } }, []]);
});

test("a beat of part of a tick sets no timer that the next save would be refused for", () => {
  const again = opened(({ mind }) => Object.assign(mind, { beat: 1.5 }));
  runTicks(again, 20);
  expect(reopened(again).tick).toBe(25);
});

test("a built-in number is held to its range", () => {
  const again = opened(({ state }) => Object.assign(state("base:position"), { x: 1e300 }));
  expect(stateOf(playerOf(again), "base:position").x).toBe(100_000);
});

test("a save whose game has lost its mode is refused, since it would never be saved again", () => {
  const lose = ({ world }) => world.agents.map(({ components }) => delete components["base:playing"]);
  expect(() => opened(lose)).toThrow("its game has no mode");
});

const deep = (levels) => (levels === 0 ? 1 : [deep(levels - 1)]);
const home = (value) => (parts) => Object.assign(parts.state("mod:pacer"), { home: value });

const UNSOUND = [
  ["a table with no rows", home({ $table: 1 }), "a value that no game could have"],
  ["endless nesting", home(deep(2200)), "a value that no game could have"],
  ["a field that no object can have", home(JSON.parse('{"__proto__": 1}')), "a value that no game could have"],
  ["no cells", ({ world }) => delete world.parts.cells, "its cells make no sense"],
  ["a cell with no height", ({ world }) => world.parts.cells.runs[0].pop(), "its cells make no sense"],
  ["a nameless component", ({ components }) => Object.assign(components, { x: components["mod:pacer"] }), "no pack"],
  ["a world with no root", ({ world }) => Object.assign(world, { root: 999 }), "lacks an agent"],
];

test.each(UNSOUND)("%s is refused in a save, and anywhere in a recording", (_, change, reason) => {
  const { snapshot } = changed(change);
  const recording = new Recorder(game).recording();
  expect(() => opened(change)).toThrow(reason);
  for (const part of [{ start: snapshot }, { cuts: [[0, snapshot]] }])
    expect(() => parseRecording(JSON.stringify({ ...recording, ...part }))).toThrow(reason);
});

test("a peer refuses what no table would send, and its game stays whole", () => {
  const room = new Room(PACING);
  const { peer } = room.join("Ann");
  peer.request({ start: true });
  room.run(10);
  const hash = hashGame(peer.game);
  const frame = (text) => Uint8Array.of(MessageKind.frame, 0, ...Buffer.from(text));
  const messages = [
    ...[
      Uint8Array.of(),
      Uint8Array.of(MessageKind.deflated, 255),
      Uint8Array.of(MessageKind.frame, 2),
      frame("[null]"),
      frame("[{"),
    ],
    ...[null, { lobby: { ...peer.lobby, history: 1 } }, { packs: [{ root: 1 }] }, { begin: {} }].map(packJson),
    packJson({ resume: { ...takeSnapshot(peer.game), campaign: 999 }, controls: [] }),
    ...UNSOUND.map(([, change]) => packJson({ resume: changed(change).snapshot, controls: [] })),
  ];
  for (const message of messages) expect(() => peer.receive(message)).toThrow(MalformedMessage);
  expect(hashGame(peer.game)).toBe(hash);
});
