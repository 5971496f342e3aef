// What a room is told of the save that its host has chosen. The host's page describes the save, so that looking through
// saves costs the server nothing. The server relies only on the save itself, which it is sent at the start.

import { strFromU8 } from "fflate";
import { sanitiseText } from "../engine/core/sanitise-text.ts";
import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { type Infer, Types } from "../engine/runtime/value.ts";
import { matchesType } from "../engine/runtime/value-checks.ts";
import { playing } from "../features/modes/mode.ts";
import { missingPacks } from "../session/saves/open.ts";
import type { Save } from "../session/saves/save.ts";
import { charactersIn, tidiedCharacters } from "./characters.ts";
import { characterType, sharedSaveMembers } from "./messages.ts";

const MAX_TEXT_LENGTH = 128;
const MAX_LIST_LENGTH = 16;

export type SavePreview = Infer<typeof previewType>;
const previewType = Types.record({ ...sharedSaveMembers, characters: Types.list(characterType) });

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
    return matchesType(preview, previewType) ? tidiedPreview(preview) : undefined;
  } catch {
    return undefined;
  }
}
