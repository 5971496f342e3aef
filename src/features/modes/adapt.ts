// Adapts a restored game to changed content. This is the last step of a hot reload, and of opening a save with
// different content.
import {
  awaitsContentChanged,
  deliverContentChanged,
  queueContentChanged,
} from "../../engine/runtime/content-change.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { endTick } from "../../engine/runtime/tick.ts";
import type { World } from "../../engine/runtime/world.ts";
import { applyRules } from "./mode.ts";

/** Brings the running world up to date, if the content has changed since it last ran. */
export function adaptWorld(world: World): void {
  if (!awaitsContentChanged(world)) return;
  world.game.runChain(() => applyRules(world, "settings"));
  deliverContentChanged(world);
}

/** Adapts a game that has been restored into other content. Each stored world is adapted when it runs again. */
export function adaptGame(game: Game): void {
  for (const world of game.worlds.values()) queueContentChanged(world);
  adaptWorld(game.world);
  endTick(game);
}
