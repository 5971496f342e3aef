import { render } from "preact";
import type { Size } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { LayoutHostContext } from "./layout-host.ts";
import { DEFAULT_COLORS } from "./widget-css.ts";
import { ImageView, WidgetList } from "./widget-view.tsx";

export interface BlockContent {
  readonly image?: string | undefined;
  readonly layout?: readonly ShownWidget[];
}

/**
 * A set of blocks of HTML over the HUD's canvas, by which the HUD shows images and layouts with the same code as
 * menus. Positions are in HUD pixels, which are also the CSS pixels of the screens.
 */
export class LayoutOverlay {
  private readonly blocks = new Map<string, HTMLElement>();
  private readonly shown = new Set<string>();

  /** Draws a block, or updates the one with this key. It is invisible until it has been placed. */
  show(key: string, { image, layout = [] }: BlockContent, player: Agent): void {
    const host = { content: player.world.game.content, player, actions: undefined };
    this.shown.add(key);
    render(
      <LayoutHostContext.Provider value={host}>
        <ImageView id={image} />
        <WidgetList widgets={layout} outer={DEFAULT_COLORS} />
      </LayoutHostContext.Provider>,
      this.blocks.get(key) ?? this.add(key),
    );
  }

  sizeOf(key: string): Size {
    const block = this.blocks.get(key);
    return { width: block?.offsetWidth ?? 0, height: block?.offsetHeight ?? 0 };
  }

  /** `anchor` is the point of the block that lies at the position, in fractions of the block's size. */
  place(key: string, { x, y }: Point, anchor: Point = { x: 0, y: 0 }): void {
    const translate = `calc(${Math.round(x)}px - ${100 * anchor.x}%) calc(${Math.round(y)}px - ${100 * anchor.y}%)`;
    Object.assign(this.blocks.get(key)?.style ?? {}, { translate, visibility: "visible" });
  }

  /** Removes the blocks that have not been shown since this was last called. */
  removeStale(): void {
    for (const [key, block] of this.blocks) {
      if (this.shown.has(key)) continue;
      render(null, block);
      block.remove();
      this.blocks.delete(key);
    }
    this.shown.clear();
  }

  clear(): void {
    this.shown.clear();
    this.removeStale();
  }

  private add(key: string): HTMLElement {
    const block = Object.assign(document.createElement("div"), { className: "hud-block" });
    document.getElementById("hud-layouts")?.append(block);
    this.blocks.set(key, block);
    return block;
  }
}
