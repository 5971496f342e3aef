// A save is an ordinary snapshot, plus what is needed to list it and to open it with other content.

import type { PackLabel } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { type Snapshot, takeSnapshot } from "../../engine/runtime/snapshot.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { site } from "../../features/levels/site.ts";
import { modeOf, playing } from "../../features/modes/mode.ts";
import type { SaveHistory } from "./history.ts";

/** What a list of saves shows about one save. */
export interface SaveSummary {
  readonly seed: number;
  readonly mode: string;
  readonly level: string;
  readonly ticks: number;
  readonly crew: readonly string[];
  /** The text of the mode's `summary`. */
  readonly words?: Phrase;
}

/** The data in a save that is not part of the game's state. */
export interface SaveOwnership {
  /** The seat of the player who owns the save. */
  readonly seat: number;
  readonly history: SaveHistory;
}

export interface Save extends SaveOwnership {
  readonly summary: SaveSummary;
  readonly contentHash: string;
  readonly packs: readonly PackLabel[];
  /** The flags of each tile, for choosing a substitute if the tile's definition goes missing. */
  readonly tiles: Readonly<Record<string, number>>;
  readonly snapshot: Snapshot;
}

function wordsFor(game: Game): Pick<SaveSummary, "words"> {
  const summary = modeOf(game)?.summary;
  const words = summary && readWithoutEffects(game.world, () => summary(createFrame(game.world.root)), undefined);
  if (!words) return {};
  return { words: { id: words.id, values: words.values.map((value) => (typeof value === "object" ? "" : value)) } };
}

/** Call this only between ticks. */
export function saveOf(game: Game, { seat, history }: SaveOwnership): Save {
  const { content, campaign, world, tick, seats } = game;
  return {
    summary: {
      seed: game.seed,
      mode: campaign.get(playing)?.state.mode ?? "",
      level: world.root.get(site)?.state.level ?? "",
      ticks: tick,
      crew: [...seats.values()].map(({ name }) => name),
      ...wordsFor(game),
    },
    seat,
    history,
    contentHash: content.hash,
    packs: content.packs,
    tiles: Object.fromEntries([...content.all(tileKinds)].map(([id, { flags }]) => [id, flags])),
    snapshot: takeSnapshot(game),
  };
}
