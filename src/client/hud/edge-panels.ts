import type { Rect } from "../../engine/core/cell-geometry.ts";
import type { RecordedDrawing } from "./canvas/hud-canvas.ts";
import { HudColumn, type HudSlot } from "./hud-column.ts";
import type { HudContext } from "./hud-context.ts";
import { ALL_MODES, HudDepth, type HudLayer, type HudPanel, isShownIn } from "./hud-elements.ts";
import { sortedByOrder } from "./ordered.ts";

/** The panels are laid out less often than the game is read, because they cost the most and are looked at the least. */
const LAYOUT_INTERVAL_MS = 145;

/** The HUD layer that stacks the views' panels in the slots at the screen's edges, and repeats that drawing for a while. */
export class EdgePanels implements HudLayer {
  readonly order = HudDepth.panels;
  readonly modes = ALL_MODES;
  private readonly panels: readonly HudPanel[];
  private cached: { readonly at: number; readonly drawing: RecordedDrawing; readonly occupied: Rect[] } | undefined;

  constructor(panels: readonly HudPanel[]) {
    this.panels = sortedByOrder(panels);
  }

  read({ now }: HudContext, isReset: boolean): void {
    if (isReset || now - (this.cached?.at ?? 0) >= LAYOUT_INTERVAL_MS) this.cached = undefined;
  }

  draw(context: HudContext): void {
    const { canvas, occupied, now, mode } = context;
    if (this.cached) {
      canvas.repeat(this.cached.drawing);
      occupied.push(...this.cached.occupied);
      return;
    }
    const columns: Partial<Record<HudSlot, HudColumn>> = {};
    const columnOf = (slot: HudSlot) => {
      columns[slot] ??= new HudColumn(context, slot);
      return columns[slot];
    };
    const before = occupied.length;
    const drawing = canvas.record(() => {
      for (const panel of this.panels) if (isShownIn(panel, mode)) panel.draw(context, columnOf(panel.slot), columnOf);
    });
    this.cached = { at: now, drawing, occupied: occupied.slice(before) };
  }
}
