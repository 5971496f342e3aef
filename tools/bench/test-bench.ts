import { fileURLToPath } from "node:url";
import { PackLoader } from "../../src/engine/packs/pack-loader.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { faulted } from "../../src/engine/runtime/game.ts";
import type { Feature } from "../../src/engine/script/feature.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { features } from "../../src/features/index.ts";
import { heistFeatures } from "../../src/heist/index.ts";
import { readPacks } from "../../src/server/packs.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { testingFeature } from "../../src/session/testing/section.ts";

/** An empty room, with base and one of the mods beside this file. Any fault ends the benchmark. */
export function testBench(mod: string, extra: Feature = {}) {
  const packs = readPacks([fileURLToPath(new URL(`mods/${mod}`, import.meta.url))]);
  const { content, problems } = new PackLoader([...features, ...heistFeatures, testingFeature, extra]).load(packs);
  if (!content) throw new Error(problems.map(({ message }) => message).join("\n"));
  const game = emptyGame(content, ["."], 1);
  game.listen(faulted, (report) => {
    throw new Error(report);
  });
  const spawn = (id: string, count: number) =>
    Array.from({ length: count }, (_, x) => spawnAt(game.world, content.get(agents, id), { x, y: 0, tier: 0 }));
  return { game, spawn };
}
