// Expands a layout into the widgets that it shows now: one for each item of an `in`, and none whose `when` fails.
import { hashOf } from "../../engine/core/hash.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Value } from "../../engine/runtime/value.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatFileLine } from "../../engine/script/yaml-node.ts";
import type { Layout, Widget } from "./widget.ts";
import { frameFor, itemsOf } from "./widget-locals.ts";

export const MAX_WIDGETS = 4000;

/** One showing of a widget, with the frame that its scripts run in. */
export interface WidgetInstance {
  /** Identifies the instance, even if its list changes between being shown and being chosen. */
  readonly key: string;
  readonly name: string;
  readonly widget: Widget;
  readonly frame: ScriptFrame;
}

/** What a layout is inside: another widget, or a screen. */
export type LayoutParent = Pick<WidgetInstance, "key" | "frame">;

/** The key of a widget for one item of its `in`, or for null if it has none. A hash keeps it short at any depth. */
export function widgetKey(parentKey: string, name: string, item: Value): string {
  return `${name}/${hashOf([parentKey, encodeValue(item)])}`;
}

/** One evaluation of a screen's layouts, which counts their widgets against `MAX_WIDGETS`. */
export class LayoutExpansion {
  private count = 0;

  childrenOf(layout: Layout, parent: LayoutParent): WidgetInstance[] {
    return layout.flatMap(([name, widget]) => this.instancesOf(name, widget, parent));
  }

  /** The instances, at any depth, that have something to choose. */
  choosableIn(layout: Layout, parent: LayoutParent): WidgetInstance[] {
    const interactive = layout.filter(([, widget]) => widget.isInteractive);
    return this.childrenOf(interactive, parent).flatMap((instance) => {
      const { action, keys, children } = instance.widget;
      return action || keys.secondary ? [instance] : this.choosableIn(children, instance);
    });
  }

  private instancesOf(name: string, widget: Widget, parent: LayoutParent): WidgetInstance[] {
    const items = itemsOf(widget.locals, parent.frame);
    this.count += items.length;
    if (this.count > MAX_WIDGETS)
      throw new ScriptError(`a screen may have ${MAX_WIDGETS} widgets at most`, formatFileLine(widget.at));
    const repeats = new Map<string, number>();
    const instances: WidgetInstance[] = [];
    items.forEach((item, index) => {
      const first = widgetKey(parent.key, name, item);
      const earlier = repeats.get(first) ?? 0;
      repeats.set(first, earlier + 1);
      const frame = frameFor(widget.locals, parent.frame, item, index);
      if (widget.keys.when?.(frame) ?? true)
        instances.push({ key: earlier > 0 ? `${first}/${earlier}` : first, name, widget, frame });
    });
    return instances;
  }
}
