// Expands a layout into the widgets that it shows now: one for each item of an `in`, and none whose `when` fails.
import { hashOf } from "../../engine/core/hash.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import { BudgetExceeded, ScriptError } from "../../engine/runtime/script-error.ts";
import type { Value } from "../../engine/runtime/value.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatFileLine } from "../../engine/script/yaml-node.ts";
import type { Widget } from "./widget.ts";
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

/** What the keys of one widget's instances start with. A hash keeps it short at any depth. */
function keyPrefixOf(parentKey: string, name: string): string {
  return `${name}/${hashOf(parentKey)}/`;
}

/** Grids are made of numbers and lists of agents are common, so those are not hashed. */
function keyOfItem(item: Value): string {
  if (item instanceof Agent) return `a${item.id}`;
  return item === null || typeof item === "number" ? String(item) : hashOf(encodeValue(item));
}

/** The key of a widget for one item of its `in`, or for null if it has none. */
export function widgetKey(parentKey: string, name: string, item: Value): string {
  return keyPrefixOf(parentKey, name) + keyOfItem(item);
}

/**
 * One evaluation of a screen's layouts, which counts their widgets against `MAX_WIDGETS`. A widget whose expression
 * faults is left out, and the others remain.
 */
export class LayoutExpansion {
  private count = 0;

  /** `isWanted` is asked for each instance's key, before any of that instance's expressions is evaluated. */
  instancesOf(
    name: string,
    widget: Widget,
    parent: LayoutParent,
    isWanted?: (key: string) => boolean,
  ): WidgetInstance[] {
    const items = this.attempt(widget, parent, () => itemsOf(widget.locals, parent.frame));
    this.count += items.length;
    if (this.count > MAX_WIDGETS)
      throw new BudgetExceeded(`a screen may have ${MAX_WIDGETS} widgets at most`, formatFileLine(widget.at));
    const prefix = keyPrefixOf(parent.key, name);
    const repeats = new Map<string, number>();
    return items.flatMap((item, index) => {
      const first = prefix + keyOfItem(item);
      const earlier = repeats.get(first) ?? 0;
      repeats.set(first, earlier + 1);
      const key = earlier > 0 ? `${first}/${earlier}` : first;
      if (isWanted && !isWanted(key)) return [];
      return this.attempt(widget, parent, () => {
        const frame = frameFor(widget.locals, parent.frame, item, index);
        return (widget.keys.when?.(frame) ?? true) ? [{ key, name, widget, frame }] : [];
      });
    });
  }

  /** Evaluates something of one widget, and gives an empty list if that faults. */
  protected attempt<T>(widget: Widget, { frame }: LayoutParent, evaluate: () => readonly T[]): readonly T[] {
    try {
      return evaluate();
    } catch (error) {
      if (!(error instanceof ScriptError) || error instanceof BudgetExceeded) throw error;
      this.onFault?.(error, widget, frame);
      return [];
    }
  }

  protected onFault?(error: ScriptError, widget: Widget, frame: ScriptFrame): void;
}
