import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../../../src/engine/core/point.ts";
import { attach, detach } from "../../../src/engine/runtime/attach.ts";
import { agents, components } from "../../../src/engine/runtime/content.ts";
import { Game } from "../../../src/engine/runtime/game.ts";
import { destroy } from "../../../src/engine/runtime/spawn.ts";
import { openWorld } from "../../../src/engine/runtime/travel.ts";
import { agentsNear, carry, livePositionOf, moveTo, position, spawnAt } from "../../../src/engine/space/position.ts";
import { contentOf } from "../../support.ts";

const content = contentOf("components: { mark: {} }\nagents: { thing: {} }");
const [mark, thing] = [content.get(components, "mod:mark"), content.get(agents, "mod:thing")];

// The far places share their keys with the near ones.
const metres = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.constantFrom(65_536, -65_536, 99_000), {
  arbitrary: fc.integer({ min: -280, max: 280 }).map((sevenths) => sevenths / 7),
  weight: 4,
});
const CHANGES = {
  spawn: ({ world, at }) => spawnAt(world, thing, at),
  spawnMarked: ({ world, at }) => attach(spawnAt(world, thing, at), mark),
  move: ({ agent, at }) => moveTo(agent, at),
  mark: ({ agent }) => attach(agent, mark),
  unmark: ({ agent }) => detach(agent, mark),
  unplace: ({ agent }) => detach(agent, position),
  load: ({ world, agent, at }) => carry(spawnAt(world, thing, at), agent, "pack"),
  destroy: ({ agent }) => destroy(agent),
};
const step = fc.record({
  change: fc.constantFrom("spawn", "spawnMarked", ...Object.keys(CHANGES)),
  who: fc.nat(),
  at: fc.record({ x: metres, y: metres, tier: fc.constantFrom(0, 0, 0, 1, -1) }),
  radius: fc.constantFrom(-1, 0, 3, 10, 25, 70_000, Infinity),
  having: fc.constantFrom(position, mark, undefined),
});

test("a search finds just what a look at every agent would, however they come, go and move", () => {
  let found = 0;
  const property = fc.property(fc.array(step, { maxLength: 120, size: "max" }), (steps) => {
    const world = openWorld(new Game(content, 1), "test", 1, () => {});
    for (const { change, who, at, radius, having } of steps) {
      const things = world.ofKind(thing.id);
      const agent = things[who % things.length] ?? spawnAt(world, thing, at);
      CHANGES[change]({ world, agent, at });
      if (!having) continue;
      const isNear = (place) => place?.tier === at.tier && distance(at, place) <= radius;
      const wanted = world.having(having).filter((one) => isNear(livePositionOf(one)));
      expect(agentsNear(world, at, radius, having, agent).map(String)).toEqual(
        wanted.filter((one) => one !== agent).map(String),
      );
      found += wanted.length;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(found).toBeGreaterThan(1000);
});
