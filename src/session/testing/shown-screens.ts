// The widgets that a test's player has before them.
import type { Agent } from "../../engine/runtime/agent.ts";
import { controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { menuOf, toolbarOf } from "../../features/menus/index.ts";
import type { MenuPage } from "../../features/menus/page.ts";
import { PLAYER_SCREENS, panelsOf } from "../../features/screens/panels.ts";
import { inReadingOrder } from "../../features/screens/reading-order.ts";
import type { ShownQuestion, ShownWidget } from "../../features/screens/shown-widget.ts";

/** A question as three lines, which stand in the place of what asks it. */
function questionLines({ question, detail, decline, accept }: ShownQuestion, asker?: ShownWidget): ShownWidget[] {
  const card = {
    ...({ kind: "card", name: "", style: {}, children: [], tooltip: [], choosable: true, enabled: true } as const),
    ...{ alt: undefined, refusal: undefined, secondary: undefined, starts: undefined, lit: undefined },
    ...{ picture: undefined, image: undefined, value: undefined, detail: undefined },
  };
  return [
    { ...card, key: "", label: question, detail, choosable: false },
    { ...card, ...decline },
    { ...card, ...accept, value: asker?.kind === "card" ? asker.value : undefined },
  ];
}

/** Every widget and line of a menu, in reading order. */
export function widgetsOfPage({ layout, rows, question }: MenuPage): ShownWidget[] {
  const all = inReadingOrder([...layout, ...rows]);
  if (!question) return all;
  if (all.length === 0) return questionLines(question);
  return all.flatMap((widget) => (widget.key === question.about ? questionLines(question, widget) : [widget]));
}

export function widgetsOfScreen(screen: string, player: Agent): ShownWidget[] {
  const user = screen === "title" ? player.world.game.campaign : controlledAgentOf(player);
  return inReadingOrder(panelsOf(screen, user).flatMap(({ widgets }) => widgets));
}

/** The widgets of a player's open menu. If none is open, those of their toolbar, their inventory and their map. */
export function widgetsBefore(player: Agent): ShownWidget[] {
  const open = menuOf(player);
  if (open) return widgetsOfPage(open);
  return [...(toolbarOf(player)?.rows ?? []), ...PLAYER_SCREENS.flatMap((screen) => widgetsOfScreen(screen, player))];
}
