// Works out what the player of an open menu is shown, and what they can choose.

import { bareName } from "../../engine/core/names.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { canChoose } from "../screens/choosing.ts";
import { findChoices, type RootedLayout, withKey } from "../screens/finding.ts";
import { panelLayoutsOf, panelsOf } from "../screens/panels.ts";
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

/** The layouts of a menu and of its panels, in which to look for something to choose. */
export function layoutsOf({ menu: id, host }: Offered, user: Agent): RootedLayout[] {
  const { items, layout } = host.world.game.content.get(menus, id);
  return [
    [items, layoutRoot("items", host, [user])],
    [layout, layoutRoot("layout", host, [user])],
    ...panelLayoutsOf(id, user, host),
  ];
}

function bodyOf({ menu: id, host }: Offered, user: Agent): Pick<MenuPage, "layout" | "rows"> {
  const menu = host.world.game.content.get(menus, id);
  const evaluator = new LayoutEvaluator();
  const lines = evaluator.showEach(menu.items, layoutRoot("items", host, [user]), (shown, { widget, frame }) => ({
    into: widget.keys.into,
    row: { ...(shown as ShownCard), hotkey: widget.keys.key?.(frame) },
  }));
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

function pendingQuestionOf(offered: Offered, user: Agent): ShownQuestion | undefined {
  const [asking] = offered.confirming ? findChoices(layoutsOf(offered, user), withKey(offered.confirming)) : [];
  return asking && canChoose(asking) ? questionOf(asking) : undefined;
}

/** A part of the page that faults is reported and left out. The page always remains, so that the player can close it. */
export function pageOf(offered: Offered, user: Agent): MenuPage {
  const { menu: id, host, confirming, onlyToConfirm } = offered;
  const { title, text, width, back } = host.world.game.content.get(menus, id);
  const { frame } = layoutRoot("", host, [user]);
  const read = <T>(part: () => T) => readWithoutEffects<T | undefined>(user.world, part, undefined);
  const body = onlyToConfirm ? undefined : read(() => bodyOf(offered, user));
  return {
    id,
    title: read(() => title(frame)) ?? { id: "", values: [bareName(id)] },
    text: text && read(() => text(frame)),
    width,
    isNested: back !== undefined || confirming !== "",
    layout: body?.layout ?? [],
    rows: body?.rows ?? [],
    question: read(() => pendingQuestionOf(offered, user)),
  };
}
