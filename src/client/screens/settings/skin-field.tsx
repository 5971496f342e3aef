import { agents, type Content } from "../../../engine/runtime/content.ts";
import { DEFAULT_WEARER, skins } from "../../../features/looks/skins.ts";
import { words } from "../../i18n/page-language.ts";
import { Stepper } from "../../widgets/fields.tsx";
import { Picture } from "../../widgets/picture.tsx";

const PICTURE_SIZE = 96;
const DEGREES_PER_SECOND = 45;

interface SkinFieldProps {
  readonly content: Content;
  /** A skin's full name, or empty for the plain suit. */
  readonly value: string;
  /** The player's seat, which gives the suit its colour. A player who is in no room has the first. */
  readonly seat?: number;
  onChange(skin: string): void;
}

/** Chooses the player's suit, beside a picture of it. There is nothing to show unless some mod has a skin. */
export function SkinField({ content, value, seat = 1, onChange }: SkinFieldProps) {
  const all = [...content.all(skins).values()];
  if (all.length === 0) return null;
  const index = all.findIndex(({ id }) => id === value);
  const chosen = all[index];
  const subject = (chosen?.dressed ?? content.all(agents).get(DEFAULT_WEARER))?.id;
  const about = chosen && words.phrase(chosen.about);
  return (
    <div class="skin-field">
      <Picture subject={subject} content={content} size={PICTURE_SIZE} spin={DEGREES_PER_SECOND} seat={seat} />
      <div>
        <Stepper
          label={words.say("settings-skin")}
          options={[words.say("settings-skin-plain"), ...all.map(({ name }) => words.phrase(name))]}
          value={index + 1}
          onChange={(next) => onChange(all[next - 1]?.id ?? "")}
        />
        {about && <p class="small">{about}</p>}
      </div>
    </div>
  );
}
