// A grid of choices with a cursor of its own. It never takes the focus, which stays with the screen beneath.

import type { ComponentChildren } from "preact";
import type { Point } from "../../../engine/core/point.ts";
import { words } from "../../i18n/page-language.ts";
import type { PadCode } from "./pad-state.ts";

export interface GamepadPicker {
  /** The picker's CSS class. */
  readonly kind: string;
  readonly title: string;
  readonly cells: readonly string[];
  readonly columns: number;
  /** Shown above the cells. */
  readonly preview?: ComponentChildren;
  /**
   * For each button, the id of the message that describes it, and its action, which is given the cell at the cursor.
   */
  readonly buttons: ReadonlyMap<PadCode, { readonly says: string; run(cell: number): void }>;
}

/** The neighbouring cell in a direction. The cursor wraps around at each edge. */
export function cellToward({ cells, columns }: GamepadPicker, cell: number, way: Point): number {
  const rows = Math.ceil(cells.length / columns);
  const [x, y] = [(cell + way.x + columns) % columns, (Math.floor(cell / columns) + way.y + rows) % rows];
  return Math.min(cells.length - 1, y * columns + x);
}

interface PickerProps {
  readonly picker: GamepadPicker;
  readonly cursor: number;
}

export function PickerPanel({ picker: { kind, title, cells, columns, preview, buttons }, cursor }: PickerProps) {
  const cellFor = (label: string, index: number) => (
    <span
      key={index}
      class="cell"
      aria-current={index === cursor}
      ref={index === cursor ? (cell) => cell?.scrollIntoView({ block: "nearest" }) : null}
    >
      {label}
    </span>
  );
  return (
    <section class={`picker panel ${kind}`} aria-label={title}>
      <p>
        {title} {preview}
      </p>
      <div class="cells" style={{ "--columns": columns }}>
        {cells.map(cellFor)}
      </div>
      <footer class="small">
        {[...buttons].map(([code, { says }]) => (
          <span key={code}>
            <kbd>{words.say(`key-${code}`)}</kbd> {words.say(says)}
          </span>
        ))}
      </footer>
    </section>
  );
}
