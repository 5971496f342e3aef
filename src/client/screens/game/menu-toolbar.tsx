// Shows a menu's rows as buttons along the bottom of the screen, while play continues above them.

import type { Content } from "../../../engine/runtime/content.ts";
import type { MenuPage } from "../../../features/menus/page.ts";
import { words } from "../../i18n/page-language.ts";
import { Picture } from "../../widgets/picture.tsx";

interface ToolbarProps {
  readonly page: MenuPage;
  readonly content: Content;
  /** The label of the key that chooses a button. */
  keyOf(row: MenuPage["rows"][number]): string | undefined;
  onChoose(row: string): void;
}

export function MenuToolbar({ page: { title, rows }, content, keyOf, onChoose }: ToolbarProps) {
  const buttonFor = (row: MenuPage["rows"][number]) => {
    const [{ key, label, detail, refusal, picture, enabled, lit }, cap] = [row, keyOf(row)];
    return (
      <button type="button" key={key} disabled={!enabled} aria-pressed={lit} onClick={() => onChoose(key)}>
        {cap && <kbd>{cap}</kbd>}
        {picture && <Picture subject={picture} content={content} />}
        <span class="label">
          {label && words.phrase(label)}
          {(refusal || detail) && (
            <span class="small">{[refusal, detail].map((part) => part && words.phrase(part)).join(" ")}</span>
          )}
        </span>
      </button>
    );
  };
  // A button that kept the focus would be pressed again by keys that are meant for the game.
  return (
    <div
      class="toolbar"
      role="toolbar"
      aria-label={words.phrase(title)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.filter(({ choosable }) => choosable).map(buttonFor)}
    </div>
  );
}
