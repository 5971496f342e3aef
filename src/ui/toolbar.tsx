// A menu's lines as buttons along the bottom of the screen. The game goes on being played above them.
import type { MenuPage } from "../features/menus/menu.ts";
import type { Words } from "../view/text/words.ts";
import { Icon } from "./icon.tsx";

interface ToolbarProps {
  readonly page: MenuPage;
  readonly words: Words;
  /** What is printed on the key that chooses a button, by its index. */
  keyOf(index: number): string | undefined;
  onChoose(row: string): void;
}

export function Toolbar({ page: { title, rows }, words, keyOf, onChoose }: ToolbarProps) {
  const buttonFor = ({ key, label, detail, picture, enabled, lit }: MenuPage["rows"][number], index: number) => (
    <button type="button" key={key} disabled={!enabled} aria-pressed={lit} onClick={() => onChoose(key)}>
      {keyOf(index) && <kbd>{keyOf(index)}</kbd>}
      {picture && <Icon thing={picture} />}
      <span class="label">
        {words.phrase(label)}
        {detail && <span class="small">{words.phrase(detail)}</span>}
      </span>
    </button>
  );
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
