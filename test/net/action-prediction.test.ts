import { expect, test, vi } from "vitest";
import { hashOf } from "../../src/engine/core/hash.ts";
import { distance } from "../../src/engine/core/point.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { destroy } from "../../src/engine/runtime/spawn.ts";
import { copyPositionOf } from "../../src/engine/space/position.ts";
import { Button, controlsFrom } from "../../src/features/controls/controls.ts";
import { heldBy } from "../../src/features/items/item.ts";
import { effects } from "../../src/features/looks/effect.ts";
import { flying } from "../../src/features/missiles/index.ts";
import { ActionPrediction } from "../../src/net/action-prediction.ts";
import { Room } from "./room.ts";

/** A player with a pistol on a line of 150 ms, and what they are shown. */
function player(...mods) {
  const room = new Room(...mods);
  room.delay = () => 3;
  const [guest] = room.started("Ann");
  const { peer } = guest;
  const rehearsal = new ActionPrediction(peer.game, peer.seat);
  const [agent] = agentsOf(peer.game, peer.seat);
  const sounds = [];
  peer.game.listen(effects, ({ sound }) => sound && sounds.push(sound));
  const aim = { x: copyPositionOf(agent).x + 3, y: copyPositionOf(agent).y };
  const hold = (buttons, ticks, each = () => {}) => {
    const intents = [{ seat: peer.seat, controls: controlsFrom({ x: 0, y: 0 }, aim, buttons) }];
    for (let tick = 0; tick < ticks; tick++) {
      const [stamp, sent] = [peer.nextTick, intents.splice(0)];
      guest.hands = () => sent;
      room.run(1);
      rehearsal.step(sent, stamp, peer.nextTick);
      each();
    }
  };
  const drawn = (agents) => [
    ...agents.filter((one) => !one.holder && !rehearsal.hides(one)),
    ...rehearsal.predictedAgents,
  ];
  return { peer, rehearsal, agent, sounds, hold, drawn };
}

const shots = (sounds) => sounds.filter((sound) => sound === "base:pistol_shot").length;

test("a shot is seen and heard in the tick of the click, and not again when it is confirmed", () => {
  const { peer, rehearsal, sounds, hold, drawn } = player();
  hold(Button.use, 1);
  expect([shots(sounds), peer.game.world.having(flying).length]).toEqual([1, 0]);
  expect(rehearsal.predictedAgents.map(({ definition }) => definition.id)).toEqual(["base:bullet"]);
  const counts = [];
  hold(0, 60, () => counts.push(drawn(peer.game.world.having(flying)).length));
  expect(counts.join("")).toMatch(/^1+0+$/);
  expect([shots(sounds), rehearsal.predictedAgents, peer.desyncs]).toEqual([1, [], []]);
});

test("held fire sounds once for each round, and stops with the magazine", () => {
  const { sounds, hold } = player();
  hold(Button.use, 100);
  hold(0, 40);
  expect(shots(sounds)).toBe(8);
});

test("a gun that will not fire shows no shot", () => {
  const { rehearsal, sounds, hold } = player("patches: { agents: { pistol: { components: { gun: { rounds: 0 } } } } }");
  hold(Button.use, 1);
  expect([shots(sounds), rehearsal.predictedAgents]).toEqual([0, []]);
});

test.each([
  ["drop", Button.drop],
  ["throw", Button.throw],
])("a %s leaves the hand at once, and the confirmed item takes over where its stand-in lies", (_, button) => {
  const { rehearsal, agent, hold, drawn } = player();
  const pistol = heldBy(agent);
  hold(button, 1);
  expect([pistol.holder, rehearsal.hides(pistol)]).toEqual([agent, true]);
  const path = [];
  hold(0, 60, () => path.push(drawn([pistol]).map(copyPositionOf)));
  expect(path.filter((places) => places.length !== 1)).toEqual([]);
  const steps = path.slice(1).map(([at], index) => distance(at, path[index][0]));
  expect(Math.max(...steps)).toBeLessThan(0.36);
  expect([steps.at(-1), rehearsal.predictedAgents, pistol.holder]).toEqual([0, [], null]);
});

test("a player who carries nothing is not rehearsed", () => {
  const { peer, agent } = player();
  const fire = { seat: peer.seat, controls: controlsFrom({ x: 0, y: 0 }, undefined, Button.use) };
  const isCopied = () => {
    // Of all that a rehearsal does, only saving the game for a copy reads its seed.
    const seed = vi.spyOn(peer.game, "seed", "get");
    new ActionPrediction(peer.game, peer.seat).step([fire], peer.nextTick, peer.nextTick + 1);
    const reads = seed.mock.calls.length;
    seed.mockRestore();
    return reads > 0;
  };
  expect(isCopied()).toBe(true);
  for (const item of [...agent.carried]) peer.game.runChain(() => destroy(item));
  expect([agent.carried.length, isCopied()]).toEqual([0, false]);
});

test("rehearsing leaves the confirmed game as it was", () => {
  const { peer, rehearsal } = player();
  const before = hashOf(takeSnapshot(peer.game));
  const fire = { seat: peer.seat, controls: controlsFrom({ x: 0, y: 0 }, undefined, Button.use) };
  rehearsal.step([fire], peer.nextTick, peer.nextTick + 1);
  expect([rehearsal.predictedAgents.length, hashOf(takeSnapshot(peer.game))]).toEqual([1, before]);
});
