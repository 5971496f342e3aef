// The characters of a saved game, and which member of a room each one belongs to.

import { sanitiseText } from "../engine/core/sanitise-text.ts";
import type { Agent } from "../engine/runtime/agent.ts";
import { agentsOf, type Game } from "../engine/runtime/game.ts";
import type { Infer } from "../engine/runtime/value.ts";
import { waitingIn } from "../features/absence/waiting.ts";
import { type characterType, MAX_NAME_CHARACTERS } from "./messages.ts";
import type { RoomMember } from "./room-members.ts";

const MAX_CHARACTERS = 48;
const MAX_CARRIED = 6;
const MAX_ID_LENGTH = 128;

export type Character = Infer<typeof characterType>;

/** A copy that is small and safe enough to send to every player, whatever the save that it came from holds. */
export function tidiedCharacters(characters: readonly Character[]): Character[] {
  const usable = characters.filter(({ badge }) => badge.length <= MAX_ID_LENGTH).slice(0, MAX_CHARACTERS);
  return usable.map(({ badge, name, seat, carries }) => ({
    badge,
    seat,
    name: sanitiseText(name, MAX_NAME_CHARACTERS),
    carries: carries.filter((id) => id.length <= MAX_ID_LENGTH).slice(0, MAX_CARRIED),
  }));
}

/** The newest things come first, since every character starts with the same kit. */
function carriedBy(agent: Agent | undefined): string[] {
  const newestFirst = [...(agent?.carried ?? [])].sort((a, b) => b.id - a.id);
  return [...new Set(newestFirst.map(({ definition }) => definition.id))];
}

/** Those in seats come first, and then those that wait, starting with the one that left last. */
export function charactersIn(game: Game): Character[] {
  const seated = [...game.seats.values()].map(({ badge = "", name, number }) => ({
    badge,
    name,
    seat: number,
    carries: carriedBy(agentsOf(game, number)[0]),
  }));
  const waiting = waitingIn(game).map(({ badge, name, world }) => ({
    badge,
    name,
    seat: 0,
    carries: carriedBy(world.root),
  }));
  return tidiedCharacters([...seated, ...waiting.reverse()]);
}

/** The character that each member is known to own. Anyone's current key counts before anyone's earlier keys. */
export function recognised(
  characters: readonly Character[],
  members: readonly RoomMember[],
): Map<RoomMember, Character> {
  const unowned = new Map(characters.map((character) => [character.badge, character]));
  unowned.delete("");
  const owned = new Map<RoomMember, Character>();
  const current = members.map((member) => ({ member, badge: member.badge }));
  const earlier = members.flatMap((member) => member.earlierBadges.map((badge) => ({ member, badge })));
  for (const { member, badge } of [...current, ...earlier]) {
    const character = unowned.get(badge);
    if (!character || owned.has(member)) continue;
    owned.set(member, character);
    unowned.delete(badge);
  }
  return owned;
}

/** The characters whose players are not in the room, as far as their keys show. Any member may ask for one. */
export function claimable(characters: readonly Character[], members: readonly RoomMember[]): Character[] {
  const owned = new Set(recognised(characters, members).values());
  return characters.filter((character) => character.badge && !owned.has(character));
}
