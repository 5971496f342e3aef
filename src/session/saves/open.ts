// Turns a save into a game, with whatever content is loaded now.
import { adaptGame } from "../../features/modes/adapt.ts";
import { modeOf, modes } from "../../features/modes/mode.ts";
import { agents, type Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { Game } from "../../runtime/game.ts";
import { restoreInto } from "../../runtime/restore.ts";
import type { Asleep } from "../../runtime/saved.ts";
import type { Snapshot } from "../../runtime/snapshot.ts";
import { type Bulk, checkSoundness, MOST_BULK, TooBulky } from "../soundness.ts";
import { everyoneIn } from "./parts.ts";
import { Refusal } from "./refusal.ts";
import { followRenames, idNow } from "./rename.ts";
import type { Save } from "./save.ts";
import { lullWorld, sleepersAmong } from "./sleep.ts";
import { lullCells, wakeCells } from "./stand-ins.ts";
import { wake } from "./wake.ts";

/** The packs that the save was ever played with, and that the content lacks. */
export function missingPacks({ packs, snapshot }: Save, content: Content): Asleep["packs"] {
  const all = new Map([...(snapshot.asleep?.packs ?? []), ...packs].map((pack) => [pack.id, pack]));
  return [...all.values()].filter(({ id }) => !content.packs.some((pack) => pack.id === id));
}

/**
 * The ids of the agents that a game cannot do without. Throws a `SaveOpenError` if one of them, or the game's mode, is
 * not defined.
 */
function essentials({ summary }: Save, snapshot: Snapshot, content: Content): Set<number> {
  const { campaign, seats, worlds } = snapshot;
  const needed = new Set([campaign, ...seats.flatMap((seat) => seat.agents), ...worlds.map(({ root }) => root)]);
  const lost = everyoneIn(snapshot).find(({ id, is }) => needed.has(id) && !content.all(agents).has(is));
  if (!content.all(modes).has(idNow(content, modes, summary.mode)))
    throw new Refusal("needs", `its mode ${summary.mode} is missing`);
  if (lost) throw new Refusal("needs", `someone plays as ${lost.is}, which is missing`);
  return needed;
}

/**
 * Fits a save's snapshot to the content. Everything that was asleep (set aside) is woken, and then whatever the content
 * still does not define is put back to sleep.
 */
function fitted(save: Save, content: Content): Snapshot {
  const { asleep: before, ...snapshot }: Snapshot = JSON.parse(JSON.stringify(save.snapshot));
  const cells = snapshot.worlds.flatMap((world) => wakeCells(world, before?.cells ?? [], content));
  if (before) wake(snapshot, before);
  followRenames(snapshot, content);
  const gone = sleepersAmong(everyoneIn(snapshot), essentials(save, snapshot, content), content);
  const asleep: Asleep = {
    packs: missingPacks(save, content),
    agents: [],
    components: [],
    fields: [],
    timers: [],
    cells,
  };
  const { rules } = content.get(modes, idNow(content, modes, save.summary.mode));
  for (const world of snapshot.worlds) {
    lullWorld(world, { content, asleep, gone, rules });
    asleep.cells = asleep.cells.concat(lullCells(world, save.tiles, content));
  }
  return Object.values(asleep).some(({ length }) => length > 0) ? { ...snapshot, asleep } : snapshot;
}

/**
 * With the content that the save was made with, the result is exactly the game that was saved. Throws a
 * `SaveOpenError`. `listen` is given the game before any of its scripts run.
 */
export function openSave(content: Content, save: Save, most: Bulk = MOST_BULK, listen?: (game: Game) => void): Game {
  try {
    checkSoundness(save.snapshot, most);
    const game = new Game(content, save.snapshot.seed);
    listen?.(game);
    restoreInto(game, content, fitted(save, content));
    if (!modeOf(game)) throw new Fault("its game has no mode");
    if (save.contentHash !== content.hash) adaptGame(game);
    return game;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof TooBulky) throw new Refusal("large", error.message);
    throw new Refusal("damaged", error instanceof Fault ? error.message : `it makes no sense (${error})`);
  }
}
