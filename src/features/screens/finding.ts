// Finds the widgets of a screen that can be chosen. It evaluates only those, and the containers that they are in.
import { BudgetExceeded } from "../../engine/runtime/script-error.ts";
import { secondaryKey } from "./choosing.ts";
import { LayoutExpansion, type LayoutParent, type WidgetInstance } from "./instances.ts";
import type { Layout, Widget } from "./widget.ts";

/** One of a screen's layouts, with the parent of its outermost widgets. */
export type RootedLayout = readonly [layout: Layout, root: LayoutParent];

/** The widgets that a search is for. */
export interface ChoiceQuery {
  wantsWidget(name: string, widget: Widget): boolean;
  wantsKey?(key: string): boolean;
}

/** The query for the widget that a command names, by the key of either of its actions. */
export function withKey(wanted: string): ChoiceQuery {
  return {
    wantsWidget: (name) => wanted.startsWith(`${name}/`),
    wantsKey: (key) => wanted === key || wanted === secondaryKey(key),
  };
}

function isChoosable({ action, keys }: Widget): boolean {
  return action !== undefined || keys.secondary !== undefined;
}

function mayHoldMatch(name: string, widget: Widget, query: ChoiceQuery): boolean {
  if (isChoosable(widget)) return query.wantsWidget(name, widget);
  return widget.isInteractive && widget.children.some((child) => mayHoldMatch(...child, query));
}

function search(expansion: LayoutExpansion, [layout, parent]: RootedLayout, query: ChoiceQuery): WidgetInstance[] {
  return layout.flatMap(([name, widget]) => {
    if (!mayHoldMatch(name, widget, query)) return [];
    if (isChoosable(widget)) return expansion.instancesOf(name, widget, parent, query.wantsKey);
    const containers = expansion.instancesOf(name, widget, parent);
    return containers.flatMap((container) => search(expansion, [widget.children, container], query));
  });
}

/**
 * Each layout gets the allowance of work that showing it gets, and the tick is not charged, so whatever is shown can be
 * found. Faults are left for the display to report.
 */
export function findChoices(layouts: readonly RootedLayout[], query: ChoiceQuery): WidgetInstance[] {
  return layouts.flatMap((rooted) => {
    try {
      return rooted[1].frame.world.game.budget.unmetered(() => search(new LayoutExpansion(), rooted, query));
    } catch (error) {
      if (!(error instanceof BudgetExceeded)) throw error;
      return [];
    }
  });
}
