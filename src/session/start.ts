import { embark } from "../features/contracts/index.ts";
import { join } from "../features/modes/index.ts";
import { modes, playing } from "../features/modes/mode.ts";
import { goTo } from "../features/places/journey.ts";
import { attach } from "../runtime/attach.ts";
import type { Content } from "../runtime/content.ts";
import { faulted, Game, logged } from "../runtime/game.ts";
import { endTick } from "../runtime/tick.ts";
import { apply, commandFrom } from "./intent.ts";

export interface Start {
  readonly seed: number;
  /** Full names, like `contract`. */
  readonly mode: string;
  /** The players' names, for seats from 1. */
  readonly crew: readonly string[];
  /** Go straight to this contract, made from the same seed. */
  readonly contract?: string | undefined;
  /** Told of every fault and every `log`, those in setting up too. */
  onFault?: ((report: string) => void) | undefined;
  onLog?: ((line: string) => void) | undefined;
}

/** Throws a `Fault` if its level cannot be made. */
export function newGame(content: Content, { seed, mode, crew, contract, onFault, onLog }: Start): Game {
  const game = new Game(content, seed);
  if (onFault) game.listen(faulted, onFault);
  if (onLog) game.listen(logged, onLog);
  goTo(game, {
    level: content.get(modes, mode).level,
    seed,
    prepare: () => attach(game.campaign, playing, { state: { mode } }),
  });
  for (const [index, name] of crew.entries()) apply(game, commandFrom(index + 1, join, { name }));
  if (contract) embark(game, contract, seed);
  endTick(game);
  return game;
}
