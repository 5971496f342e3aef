// A room that starts from its host's save: taking that in, and giving each their own character back.

import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { modeOf } from "../features/modes/mode.ts";
import { MAX_SEATS, seatNumbers } from "../features/modes/seats.ts";
import { concatBytes } from "../session/decompress.ts";
import type { OptionChoices } from "../session/option-choices.ts";
import { readSave } from "../session/saves/file.ts";
import { openSave } from "../session/saves/open.ts";
import type { SaveOwnership } from "../session/saves/save.ts";
import { SaveOpenError } from "../session/saves/save-open-error.ts";
import { type Character, recognised } from "./characters.ts";
import type { CharacterClaims } from "./claims.ts";
import { MAX_UPLOAD_BYTES } from "./messages.ts";
import { previewOf, type SavePreview } from "./preview.ts";
import type { RoomMember, RoomMembers } from "./room-members.ts";

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const MAX_UPLOADED_SNAPSHOT_SIZE = { cells: 250_000, agents: 10_000 };
/** Opening a save holds up the other rooms on the same thread, so a room gets only this many attempts. */
const MAX_TRIES = 5;

export interface UploadedSave extends SaveOwnership {
  readonly game: Game;
  readonly preview: SavePreview;
  readonly options: OptionChoices | undefined;
}

/** Opens a save within the limits of a room. Throws a `Refusal`. */
export function openForRoom(bytes: Uint8Array, content: Content): UploadedSave {
  if (bytes.length > MAX_UPLOAD_BYTES) {
    const [size, limit] = [bytes.length, MAX_UPLOAD_BYTES].map((count) => Math.ceil(count / 1024));
    throw new SaveOpenError("large", `it has ${size} KB, and a room takes ${limit} KB at most`);
  }
  const save = readSave(bytes, MAX_UNPACKED_BYTES);
  const game = openSave(content, save, MAX_UPLOADED_SNAPSHOT_SIZE);
  if (!modeOf(game)?.saved) throw new SaveOpenError("needs", "its mode is not one that is saved");
  return {
    game,
    seat: save.seat,
    history: save.history,
    options: save.options,
    preview: previewOf(save, game, content),
  };
}

/** A save, or the preview of one, on its way from a host. */
export class SaveUpload {
  private pieces: Uint8Array[] = [];
  private size = 0;
  private from: string | undefined;
  private tries = 0;

  /** Adds a piece, and returns whether the upload is still within the size limit. */
  add(connection: string | undefined, piece: Uint8Array): boolean {
    if (connection !== this.from) this.clear();
    this.from = connection;
    this.size += piece.length;
    if (this.size > MAX_UPLOAD_BYTES) return false;
    this.pieces.push(piece);
    return true;
  }

  clear(): void {
    this.pieces = [];
    this.size = 0;
  }

  /** Gives all that this connection has sent since the last time, if it has sent anything. */
  take(connection: string | undefined): Uint8Array | undefined {
    const bytes = connection === this.from && this.size > 0 ? concatBytes(this.pieces) : undefined;
    this.clear();
    return bytes;
  }

  /** Returns undefined if that connection has sent nothing. Throws a `SaveOpenError` if the save cannot be used. */
  open(connection: string | undefined, content: Content): UploadedSave | undefined {
    const bytes = this.take(connection);
    if (!bytes) return undefined;
    if (++this.tries > MAX_TRIES) throw new SaveOpenError("damaged", "this room has refused too many, so open another");
    return openForRoom(bytes, content);
  }
}

/**
 * The character that each member starts as: the one that their keys lead to, or else the one that the host has let them
 * claim. A host who is unknown to the save has the character of whoever kept it, since it was played alone or in another
 * browser. A host who claims another character leaves the keeper's to the keeper, unless it has no badge to wait for.
 */
function startingCharacters(
  members: RoomMembers,
  saved: UploadedSave,
  claims: CharacterClaims,
): Map<RoomMember, Character> {
  const { characters } = saved.preview;
  const { host, all } = members;
  const own = recognised(characters, all);
  const keepers = characters.find(({ seat }) => seat === saved.seat);
  const spokenFor = [...own.values(), ...all.map((member) => claims.grantedTo(member))];
  const isFree = keepers && !spokenFor.includes(keepers);
  if (host && isFree && !own.has(host) && !(keepers.badge && claims.grantedTo(host))) own.set(host, keepers);
  for (const member of all) {
    const claimed = claims.grantedTo(member);
    if (claimed && !own.has(member)) own.set(member, claimed);
  }
  return own;
}

interface SeatingPlan {
  readonly characters: ReadonlyMap<RoomMember, Character>;
  /** The seats of players who have not come. */
  readonly absent: readonly number[];
  readonly bots: readonly number[];
}

/**
 * Moves each member to the seat of their character, or else to a free one of the mode's `seats`. `claims` are for this
 * save.
 */
export function reseat(members: RoomMembers, saved: UploadedSave, claims: CharacterClaims, seats: number): SeatingPlan {
  const { game } = saved;
  const characters = startingCharacters(members, saved, claims);
  const given = new Map<number, RoomMember>();
  for (const [member, { seat }] of characters) if (seat !== 0) given.set(seat, member);
  const absent = [...game.seats.values()].flatMap(({ number, badge }) => (badge && !given.has(number) ? number : []));
  const isBots = (seat: number) => game.seats.has(seat) && !absent.includes(seat);
  for (const member of members.all.filter((other) => !characters.get(other)?.seat)) {
    const free = [member.seat, ...seatNumbers(seats)].filter((seat) => !given.has(seat));
    given.set(free.find((seat) => !isBots(seat)) ?? (free[0] as number), member);
  }
  for (const [seat, member] of given) member.seat = seat;
  return { characters, absent, bots: seatNumbers(MAX_SEATS).filter((seat) => isBots(seat) && !given.has(seat)) };
}
