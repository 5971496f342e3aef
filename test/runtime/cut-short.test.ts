import { expect, test } from "vitest";
import { faulted } from "../../src/runtime/game.ts";
import { restore } from "../../src/runtime/restore.ts";
import { save } from "../../src/runtime/snapshot.ts";
import { newGame } from "../../src/session/start.ts";
import { HOME } from "../session/saves/support.ts";
import { contentOf, runTicks } from "../support.ts";

test("an agent whose spawning passes a limit has the timers that a restored one would", () => {
  const content = contentOf(`${HOME}
events: { echo: {} }
agents: { cave: { components: { echoing: {} } } }
components:
  echoing:
    on:
      spawned: { do: [{ emit: { event: echo } }] }
      echo: { do: [{ emit: { event: echo } }] }
      drip: { every: 1s, do: [{ log: Drip }] }
  digger:
    on:
      dig: { every: 100ms, do: [{ spawn: { agent: cave } }] }
patches: { agents: { crew: { components: { digger: {} } } } }`);
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  runTicks(game, 5);
  expect(faults).toEqual([expect.stringContaining("nested deeper")]);
  expect(save(restore(content, save(game)))).toEqual(save(game));
});
