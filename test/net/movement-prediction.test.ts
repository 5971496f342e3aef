import { expect, test } from "vitest";
import { agents } from "../../src/engine/runtime/content.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { copyPositionOf, spawnAt } from "../../src/engine/space/position.ts";
import { controlsFrom } from "../../src/features/controls/controls.ts";
import { Room } from "./room.ts";

test("the ghost slows down on a railing as the body will", () => {
  const room = new Room();
  room.delay = () => 3;
  const [ann] = room.started("Ann");
  const body = () => agentsOf(ann.peer.game, ann.peer.seat)[0];
  const from = copyPositionOf(body());
  const at = { x: Math.floor(from.x) + 0.5, y: Math.floor(from.y) + 2.5, tier: 0 };
  for (const { world, content } of [room.table.authority.game, ann.peer.game])
    spawnAt(world, content.get(agents, "base:railing"), at);
  ann.hands = () => [{ seat: 1, controls: controlsFrom({ x: 0, y: 1 }, undefined, 0) }];
  const [corrections, ticksOnIt] = [[], []];
  room.run(60, () => {
    corrections.push(ann.peer.correction);
    if (Math.floor(copyPositionOf(body()).y) === Math.floor(at.y)) ticksOnIt.push(room.now);
  });
  expect(ticksOnIt.length).toBeGreaterThan(20);
  expect(Math.max(...corrections)).toBeLessThan(0.001);
});
