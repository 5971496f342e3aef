// Turns a save into a game, with whatever content is loaded now.

import { agents, type Content } from "../../engine/runtime/content.ts";
import { Game } from "../../engine/runtime/game.ts";
import { restoreInto } from "../../engine/runtime/restore.ts";
import type { DormantData } from "../../engine/runtime/saved-types.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import { adaptGame } from "../../features/modes/adapt.ts";
import { modeOf, modes } from "../../features/modes/mode.ts";
import { MAX_SNAPSHOT_SIZE, type SnapshotSize, SnapshotTooLarge, validateSnapshot } from "../validate-snapshot.ts";
import { currentId, followRenames } from "./rename.ts";
import type { Save } from "./save.ts";
import { SaveOpenError } from "./save-open-error.ts";
import { agentsToSleep, putUndefinedToSleep } from "./sleep.ts";
import { allAgentsIn } from "./snapshot-access.ts";
import { followPhrases } from "./stored-phrases.ts";
import { putCellsToSleep, wakeCells } from "./substitute-tiles.ts";
import { wakeAll } from "./wake.ts";

/**
 * The packs that the save was ever played with, and that the content lacks. A mod that has since become personal is not
 * lacking while it is on.
 */
export function missingPacks({ packs, snapshot }: Save, content: Content): DormantData["packs"] {
  const all = new Map([...(snapshot.asleep?.packs ?? []), ...packs].map((pack) => [pack.id, pack]));
  return [...all.values()].filter(({ id }) => !content.hasPack(id));
}

/**
 * The ids of the agents that a game cannot do without. Throws a `SaveOpenError` if one of them, or the game's mode, is
 * not defined.
 */
function essentialAgents({ summary }: Save, snapshot: Snapshot, content: Content): Set<number> {
  const { campaign, seats, worlds } = snapshot;
  const needed = new Set([campaign, ...seats.flatMap((seat) => seat.agents), ...worlds.map(({ root }) => root)]);
  const lost = allAgentsIn(snapshot).find(({ id, is }) => needed.has(id) && !content.all(agents).has(is));
  if (!content.all(modes).has(currentId(content, modes, summary.mode)))
    throw new SaveOpenError("needs", `its mode ${summary.mode} is missing`);
  if (lost) throw new SaveOpenError("needs", `someone plays as ${lost.is}, which is missing`);
  return needed;
}

/**
 * Fits a save's snapshot to the content. Everything that was asleep (set aside) is woken, and then whatever the content
 * still does not define is put back to sleep.
 */
function fitToContent(save: Save, content: Content): Snapshot {
  const reworded = followPhrases(save.snapshot, new Map(Object.entries(save.phrases ?? {})), content);
  const { asleep: before, ...snapshot }: Snapshot = JSON.parse(JSON.stringify(reworded));
  const cells = snapshot.worlds.flatMap((world) => wakeCells(world, before?.cells ?? [], content));
  if (before) wakeAll(snapshot, before);
  followRenames(snapshot, content);
  const sleepingIds = agentsToSleep(allAgentsIn(snapshot), essentialAgents(save, snapshot, content), content);
  const asleep: DormantData = {
    packs: missingPacks(save, content),
    agents: [],
    components: [],
    fields: [],
    timers: [],
    cells,
  };
  const { rules } = content.get(modes, currentId(content, modes, save.summary.mode));
  for (const world of snapshot.worlds) {
    putUndefinedToSleep(world, { content, asleep, sleepingIds, rules });
    asleep.cells = asleep.cells.concat(putCellsToSleep(world, save.tiles, content));
  }
  return Object.values(asleep).some(({ length }) => length > 0) ? { ...snapshot, asleep } : snapshot;
}

/**
 * With the content that the save was made with, the result is exactly the game that was saved. Throws a
 * `SaveOpenError`. `listen` is given the game before any of its scripts run.
 */
export function openSave(
  content: Content,
  save: Save,
  maxSize: SnapshotSize = MAX_SNAPSHOT_SIZE,
  listen?: (game: Game) => void,
): Game {
  try {
    validateSnapshot(save.snapshot, maxSize);
    const game = new Game(content, save.snapshot.seed);
    listen?.(game);
    restoreInto(game, content, fitToContent(save, content));
    if (!modeOf(game)) throw new ScriptError("its game has no mode");
    if (save.contentHash !== content.hash) adaptGame(game);
    return game;
  } catch (error) {
    if (error instanceof SaveOpenError) throw error;
    if (error instanceof SnapshotTooLarge) throw new SaveOpenError("large", error.message);
    throw new SaveOpenError("damaged", error instanceof ScriptError ? error.message : `it makes no sense (${error})`);
  }
}
