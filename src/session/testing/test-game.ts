// Makes the game that a test starts with.
import { attach } from "../../engine/runtime/attach.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { Game } from "../../engine/runtime/game.ts";
import { playing } from "../../features/modes/mode.ts";
import { travelTo } from "../../features/travel/index.ts";
import { embark } from "../../heist/contracts/index.ts";
import type { TestDefinition } from "./section.ts";

/** Creates a game with no players on a test's `level` or `contract`. Throws a `ScriptError` if the level cannot be made. */
export function gameOnLevel(content: Content, test: TestDefinition, listen: (game: Game) => void): Game {
  const { seed, mode, level = "", contract } = test;
  const game = new Game(content, seed);
  listen(game);
  const prepare = () => {
    if (mode) attach(game.campaign, playing, { state: { mode } });
  };
  if (contract) embark(game, contract, seed, prepare);
  else travelTo(game, { level, seed, prepare });
  return game;
}
