// Draws the lines and bars that content declares under `hud`.

import type { FeatureView } from "../../../client/feature-view.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "../../../client/hud/bars-and-keycaps.ts";
import type { HudColumn, HudSlot } from "../../../client/hud/hud-column.ts";
import type { HudContext, HudMode } from "../../../client/hud/hud-context.ts";
import { ALL_MODES, type HudPanel, WORLD_MODES } from "../../../client/hud/hud-elements.ts";
import type { InputAction } from "../../../client/input/actions.ts";
import { type BlockContent, LayoutOverlay } from "../../../client/screens/layout/layout-overlay.tsx";
import type { HudLine } from "../index.ts";
import { HUD_SLOTS, hudOf } from "../index.ts";
import { dialogueBox } from "./dialogue-box.ts";

function drawKeyed(
  { canvas, keys }: HudContext,
  column: HudColumn,
  id: string,
  action: InputAction,
  text: string,
  color: number,
): void {
  const cap = keys.keyFor(action);
  const [indent, size] = [keycapWidth(canvas, cap) + 6, canvas.measure(text, { size: "small" })];
  const { x, y } = column.allocate(indent + size.width, Math.max(KEYCAP_HEIGHT, size.height));
  drawKeycap(canvas, `${id}/key`, cap, { x, y }, color);
  canvas.text(id, text, { x: x + indent, y: y - 1 }, { size: "small", color });
}

/** A text keeps its alignment, so lines that are shown out of their own slot need another `group`. */
function drawLines(
  context: HudContext,
  overlay: LayoutOverlay,
  column: HudColumn,
  lines: readonly HudLine[],
  group = "line",
): void {
  const drawBlock = (key: string, content: BlockContent) => {
    overlay.show(key, content, context.player);
    const { width, height } = overlay.sizeOf(key);
    overlay.place(key, column.allocate(width, height));
  };
  const drawText = ({ id, text, small, key, color }: HudLine) => {
    const said = text && context.words.phrase(text);
    if (said === undefined) return;
    if (key) drawKeyed(context, column, `${group}/${id}`, key as InputAction, said, color);
    else column.text(`${group}/${id}`, said, { color, size: small ? "small" : "normal" });
  };
  column.inOrder(
    lines.flatMap((line) => [
      () => line.image && drawBlock(`${group}/${line.id}/image`, { image: line.image }),
      () => drawText(line),
      () => line.bar !== undefined && column.bar(`${group}/${line.id}`, line.bar, line.color, 200, 10),
      () => line.layout.length > 0 && drawBlock(`${group}/${line.id}`, { layout: line.layout }),
    ]),
  );
}

/** The slots that stay visible beside the map or a menu. */
const SLOT_MODES: Partial<Record<HudSlot, readonly HudMode[]>> = {
  top_left: ALL_MODES,
  bottom_left: ALL_MODES,
  bottom: WORLD_MODES,
};

export const hudView: FeatureView = {
  hud() {
    // The lines are evaluated once for each layout, and not once for each slot.
    const lines = new WeakMap<HudContext, readonly HudLine[]>();
    const overlay = new LayoutOverlay();
    const linesIn = (context: HudContext, slot: HudSlot) => {
      const all = lines.get(context) ?? hudOf(context.player, "slot");
      lines.set(context, all);
      return all.filter((line) => line.slot === slot);
    };
    const panels = HUD_SLOTS.map(
      (slot): HudPanel => ({
        slot,
        modes: SLOT_MODES[slot],
        draw: (context, column) => drawLines(context, overlay, column, linesIn(context, slot)),
      }),
    );
    // The game goes on behind these screens, so a countdown moves to where they do not cover it.
    panels.push({
      slot: "top_left",
      modes: ["map", "beside"],
      draw(context, column) {
        column.skip(12);
        drawLines(context, overlay, column, linesIn(context, "top"), "moved");
      },
    });
    // This comes after every panel, whichever mode the HUD is in.
    panels.push({ slot: "top_left", order: Infinity, modes: ALL_MODES, draw: () => overlay.removeStale() });
    return { panels: [...panels, dialogueBox], hide: () => overlay.clear() };
  },
};
