import { words } from "../../i18n/page-language.ts";
import { displayName } from "../mods/mod-notices.tsx";
import type { RoomProps } from "./view-model.ts";

function Note({ message, names }: { readonly message: string; readonly names: readonly string[] }) {
  return names.length > 0 && words.say(message, { mods: names.map(displayName).join(", ") });
}

/** The warning that some of the player's personal mods do not fit the room. */
export function LeftOutPersonalMods({ room: { personalMods } }: RoomProps) {
  const { leftOut } = personalMods;
  if (leftOut.length === 0) return null;
  return (
    <p class="warning">
      <Note message="lobby-personal-left-out" names={leftOut} />
    </p>
  );
}

/** Says which personal mods are on in the room, and for whom. */
export function PersonalModNotes({ room }: RoomProps) {
  const { own, shared, leftOut } = room.personalMods;
  if (own.length + shared.length + leftOut.length === 0) return null;
  return (
    <div class="small" role="status">
      <Note message="lobby-personal-own" names={own} /> <Note message="lobby-personal-shared" names={shared} />
      <LeftOutPersonalMods room={room} />
    </div>
  );
}
