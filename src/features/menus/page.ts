// Works out what the player of an open menu is shown, and what they can choose.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { canChoose } from "../screens/choosing.ts";
import { LayoutExpansion, type WidgetInstance } from "../screens/instances.ts";
import { panelChoicesOf, panelsOf } from "../screens/panels.ts";
import { LayoutEvaluator, layoutRoot, questionOf } from "../screens/show.ts";
import type { ShownCard, ShownQuestion, ShownWidget } from "../screens/shown-widget.ts";
import { menus } from "./menu.ts";

/** A menu that a player has open, or has as a toolbar. */
export interface Offered {
  readonly menu: string;
  readonly host: Agent;
  /** The key of the choice that is waiting to be confirmed, or empty text. */
  readonly confirming: string;
  /** A toolbar has no room for a question, so its menu is open only to show that question. */
  readonly onlyToConfirm: boolean;
}

export type MenuRow = ShownCard & { readonly hotkey: number | undefined };

/** An open menu with its expressions evaluated, ready to be shown to its player. */
export interface MenuPage {
  readonly id: string;
  readonly title: Phrase;
  readonly text: Phrase | undefined;
  /** In pixels, if the menu sets it. */
  readonly width: number | undefined;
  /** Whether going back from this menu leads to another menu. */
  readonly isNested: boolean;
  /** The widgets of the menu and of its panels, with the lines that have gone `into` them. */
  readonly layout: readonly ShownWidget[];
  /** The lines that are shown as a list, beneath the layout. */
  readonly rows: readonly MenuRow[];
  readonly question: ShownQuestion | undefined;
}

/** The lines and widgets of a menu and of its panels that have something to choose. */
export function choicesOf({ menu: id, host }: Offered, user: Agent): WidgetInstance[] {
  const { items, layout } = host.world.game.content.get(menus, id);
  const expansion = new LayoutExpansion();
  return [
    ...expansion.choosableIn(items, layoutRoot("items", host, [user])),
    ...expansion.choosableIn(layout, layoutRoot("layout", host, [user])),
    ...panelChoicesOf(expansion, id, user, host),
  ];
}

function bodyOf({ menu: id, host }: Offered, user: Agent): Pick<MenuPage, "layout" | "rows"> {
  const menu = host.world.game.content.get(menus, id);
  const evaluator = new LayoutEvaluator();
  const lines = evaluator.childrenOf(menu.items, layoutRoot("items", host, [user])).map((instance) => {
    const { into, key } = instance.widget.keys;
    return { into, row: { ...(evaluator.show(instance) as ShownCard), hotkey: key?.(instance.frame) } };
  });
  for (const { into } of lines) if (into) evaluator.inserted.set(into, []);
  for (const { into, row } of lines) if (into) evaluator.inserted.get(into)?.push(row);
  const own = evaluator.showAll(menu.layout, layoutRoot("layout", host, [user]));
  const added = [...panelsOf(id, user, host), { order: -Number.MIN_VALUE, widgets: own }];
  return {
    layout: added.sort((a, b) => a.order - b.order).flatMap(({ widgets }) => widgets),
    // A line can be chosen wherever it is, so one whose container is hidden is shown in the list.
    rows: lines.filter(({ into }) => !into || evaluator.inserted.has(into)).map(({ row }) => row),
  };
}

export function pageOf(offered: Offered, user: Agent): MenuPage {
  const { menu: id, host, confirming, onlyToConfirm } = offered;
  const { title, text, width, back } = host.world.game.content.get(menus, id);
  const { frame } = layoutRoot("", host, [user]);
  const asking = confirming ? choicesOf(offered, user).find(({ key }) => key === confirming) : undefined;
  return {
    id,
    title: title(frame),
    text: text?.(frame),
    width,
    isNested: back !== undefined || confirming !== "",
    ...(onlyToConfirm ? { layout: [], rows: [] } : bodyOf(offered, user)),
    question: asking && canChoose(asking) ? questionOf(asking) : undefined,
  };
}
