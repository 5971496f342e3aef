import { attach } from "../engine/runtime/attach.ts";
import type { Content } from "../engine/runtime/content.ts";
import { faulted, Game, logged } from "../engine/runtime/game.ts";
import { endTick } from "../engine/runtime/tick.ts";
import { commandFrom } from "../features/controls/intent.ts";
import { join } from "../features/modes/index.ts";
import { modes, playing } from "../features/modes/mode.ts";
import { travelTo } from "../features/travel/index.ts";
import { embark } from "../heist/contracts/index.ts";
import { applyIntent } from "./intent.ts";

export interface NewGameOptions {
  readonly seed: number;
  /** `mode` and `contract` are full names. */
  readonly mode: string;
  /** The players' names, in order of seat from seat 1. */
  readonly crew: readonly string[];
  /** Go straight to this contract, whose level is generated from the same seed. */
  readonly contract?: string | undefined;
  /** `onFault` receives every script error and `onLog` every `log` line, including those during set-up. */
  onFault?: ((report: string) => void) | undefined;
  onLog?: ((line: string) => void) | undefined;
}

/** Throws a `ScriptError` if the game's level cannot be generated. */
export function newGame(content: Content, { seed, mode, crew, contract, onFault, onLog }: NewGameOptions): Game {
  const game = new Game(content, seed);
  if (onFault) game.listen(faulted, onFault);
  if (onLog) game.listen(logged, onLog);
  travelTo(game, {
    level: content.get(modes, mode).level,
    seed,
    prepare: () => attach(game.campaign, playing, { state: { mode } }),
  });
  for (const [index, name] of crew.entries()) applyIntent(game, commandFrom(index + 1, join, { name }));
  if (contract) embark(game, contract, seed);
  endTick(game);
  return game;
}
