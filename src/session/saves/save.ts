// A save is an ordinary snapshot, plus what is needed to list it and to open it with other content.

import type { Game } from "../../engine/runtime/game.ts";
import { packLabelType, snapshotType } from "../../engine/runtime/saved-types.ts";
import { takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { site } from "../../features/levels/site.ts";
import { modeOf, playing } from "../../features/modes/mode.ts";
import { gameOptionsOf, optionChoicesType, undeclaredChoices } from "../option-choices.ts";
import { historyType } from "./history.ts";
import { englishOfStoredPhrases } from "./stored-phrases.ts";

const { integer, list, map, record, scalar, text } = Types;

/** What a list of saves shows about one save. `words` is the text of the mode's `summary`, as a flat phrase. */
export type SaveSummary = Infer<typeof summaryType>;
export const summaryType = record(
  { seed: integer, mode: text, level: text, ticks: integer, crew: list(text) },
  { words: record({ id: text, values: list(scalar) }) },
);

export type Save = Infer<typeof saveType>;
export const saveType = record(
  {
    summary: summaryType,
    /** The seat of the player who owns the save. */
    seat: integer,
    history: historyType,
    contentHash: text,
    packs: list(packLabelType),
    /** The flags of each tile, for choosing a substitute if the tile's definition goes missing. */
    tiles: map(integer),
    snapshot: snapshotType,
  },
  {
    /** The English of the phrases that the snapshot holds, by id, for finding them again if their ids change. */
    phrases: map(list(text)),
    /** The values of the game options that it was played with. It is absent if there were none. */
    options: optionChoicesType,
  },
);

/** The data in a save that is not part of the game's state. */
export type SaveOwnership = Pick<Save, "seat" | "history">;

/** What a save hands on to the next one, because a game holds neither while the mod that they belong to is off. */
export type EarlierSave = Pick<Save, "options" | "phrases">;

function wordsFor(game: Game): Pick<SaveSummary, "words"> {
  const summary = modeOf(game)?.summary;
  const words = summary && readWithoutEffects(game.world, () => summary(createFrame(game.world.root)), undefined);
  if (!words) return {};
  return { words: { id: words.id, values: words.values.map((value) => (typeof value === "object" ? "" : value)) } };
}

/** Call this only between ticks. `earlier` is the save that the game continues. */
export function saveOf(game: Game, { seat, history }: SaveOwnership, earlier: EarlierSave = {}): Save {
  const { content, campaign, world, tick, seats } = game;
  // A skin belongs to a player's settings, and each player brings their own to a game that is carried on.
  const { skins: _, ...snapshot } = takeSnapshot(game);
  const options = { ...undeclaredChoices(content, earlier.options ?? {}), ...gameOptionsOf(content) };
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
    snapshot,
    phrases: englishOfStoredPhrases(snapshot, content, new Map(Object.entries(earlier.phrases ?? {}))),
    ...(Object.keys(options).length > 0 && { options }),
  };
}
