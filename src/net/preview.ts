// What a room is told of the save that its host has chosen. The host's page describes the save, so that looking through
// saves costs the server nothing. The server relies only on the save itself, which it is sent at the start.

import { strFromU8 } from "fflate";
import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { arraySchema, objectSchema, stringSchema } from "../engine/runtime/snapshot-schema.ts";
import { playing } from "../features/modes/mode.ts";
import { SUMMARY_SCHEMA } from "../session/saves/file.ts";
import { missingPacks } from "../session/saves/open.ts";
import type { Save, SaveSummary } from "../session/saves/save.ts";
import { checkerOf } from "../session/schema.ts";
import { CHARACTER_SCHEMA, type Character, charactersIn, tidiedCharacters } from "./characters.ts";
import { sanitiseText } from "./check-peer-messages.ts";

const MAX_TEXT_LENGTH = 128;
const MAX_LIST_LENGTH = 16;

/** The part of a preview that every player is shown. */
export interface SharedSaveInfo {
  readonly summary: SaveSummary;
  /** The names of the mods that the save was played with, and that the room lacks. */
  readonly missing: readonly string[];
}

export interface SavePreview extends SharedSaveInfo {
  readonly characters: readonly Character[];
}

const listing = {
  summary: SUMMARY_SCHEMA,
  missing: arraySchema(stringSchema),
};

export const SAVE_LISTING_SCHEMA = objectSchema(listing);
const checkPreview = checkerOf("preview", objectSchema({ ...listing, characters: arraySchema(CHARACTER_SCHEMA) }));

function short<T>(value: T): T | string {
  return typeof value === "string" ? sanitiseText(value, MAX_TEXT_LENGTH) : value;
}

function shortList<T>(values: readonly T[]): (T | string)[] {
  return values.slice(0, MAX_LIST_LENGTH).map(short);
}

/** A copy that is small and safe enough to send to every player. */
function tidiedPreview({ summary, missing, characters }: SavePreview): SavePreview {
  const { seed, mode, level, ticks, crew, words: phrase } = summary;
  return {
    summary: {
      seed,
      ticks,
      mode: short(mode),
      level: short(level),
      crew: shortList(crew),
      ...(phrase && { words: { id: short(phrase.id), values: shortList(phrase.values) } }),
    },
    missing: shortList(missing),
    characters: tidiedCharacters(characters),
  };
}

/** `game` is the save as it opened under `content`, which may know its mode by a newer name. */
export function previewOf(save: Save, game: Game, content: Content): SavePreview {
  return tidiedPreview({
    summary: { ...save.summary, mode: game.campaign.get(playing)?.state.mode ?? "" },
    missing: missingPacks(save, content).map(({ name }) => name),
    characters: charactersIn(game),
  });
}

/** Gives nothing if the bytes are not the JSON of a preview. */
export function checkedPreview(bytes: Uint8Array): SavePreview | undefined {
  try {
    // JSON reads `1e999` as infinity, which would reach the other players as null.
    const finite = (_: string, value: unknown) => (typeof value === "number" && !Number.isFinite(value) ? 0 : value);
    const preview: SavePreview = JSON.parse(strFromU8(bytes), finite);
    return checkPreview(preview) ? undefined : tidiedPreview(preview);
  } catch {
    return undefined;
  }
}
