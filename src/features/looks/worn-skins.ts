// Which skin each seat has chosen, and how that changes a character's look. No script can read any of it.

import type { Agent } from "../../engine/runtime/agent.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { field } from "../../engine/runtime/field.ts";
import { isSkinName } from "../../engine/runtime/saved-types.ts";
import { type LookSettings, look } from "./look.ts";
import type { LookParts } from "./parts.ts";
import { type Skin, skins } from "./skins.ts";

/** The name is not looked up, because the server and the other players may lack the skin's mod. */
export const wearSkin = defineCommand(
  "wear_skin",
  { skin: field.text("The skin's full name, or nothing for the plain suit.") },
  (game, seat, { skin }) => {
    if (isSkinName(skin)) game.skins.set(seat, skin);
    else game.skins.delete(seat);
  },
);

/** The skin that the player of a character has chosen, if this content has it and it fits the character. */
function skinOf(agent: Agent): Skin | undefined {
  const { game } = agent.world;
  if (game.skins.size === 0) return undefined;
  for (const [seat, name] of game.skins) {
    const skin = game.content.all(skins).get(name);
    if (skin && agent.definition.lineage.has(skin.wearer) && game.seats.get(seat)?.agents.includes(agent)) return skin;
  }
  return undefined;
}

function withChanges<T>(own: ReadonlyMap<string, T>, dressed: ReadonlyMap<string, T>, names: readonly string[] = []) {
  const merged = new Map(own);
  for (const name of names) {
    const entry = dressed.get(name);
    if (entry) merged.set(name, entry);
    else merged.delete(name);
  }
  return merged;
}

/** A descendant's own part may hang from one that the skin has removed, and then goes with it. */
function withoutOrphans(parts: LookParts): LookParts {
  const kept = new Map<string, true>();
  for (let size = -1; size !== kept.size; ) {
    size = kept.size;
    for (const [name, { parent }] of parts) if (!parent || kept.has(parent)) kept.set(name, true);
  }
  return new Map([...parts].filter(([name]) => kept.has(name)));
}

/** A skin is laid over the character's own look, so that whatever a descendant of its wearer adds is kept. */
function lookWithSkin(own: LookSettings, { dressed, changes }: Skin): LookSettings {
  const skin = dressed.components.get(look)?.settings as LookSettings;
  return {
    ...own,
    parts: withoutOrphans(withChanges(own.parts, skin.parts, changes.get("parts"))),
    clips: withChanges(own.clips, skin.clips, changes.get("clips")),
    effects: withChanges(own.effects, skin.effects, changes.get("effects")),
    motion: changes.has("motion") ? skin.motion : own.motion,
  };
}

const dressedLooks = new WeakMap<LookSettings, WeakMap<Skin, LookSettings>>();

/** Returns `own` with the agent's skin on, if it wears one. The same look and skin always give the same object. */
export function withSkin(agent: Agent, own: LookSettings): LookSettings {
  const skin = skinOf(agent);
  if (!skin) return own;
  const known = dressedLooks.get(own) ?? new WeakMap<Skin, LookSettings>();
  const dressed = known.get(skin) ?? lookWithSkin(own, skin);
  dressedLooks.set(own, known.set(skin, dressed));
  return dressed;
}
