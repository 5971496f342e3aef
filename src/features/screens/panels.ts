// The section `panels`, by which a pack adds to one of the game's own screens, or to another pack's menu.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { number, text } from "../../engine/script/shapes/scalars.ts";
import { withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import type { RootedLayout } from "./finding.ts";
import { LayoutEvaluator, layoutRoot } from "./show.ts";
import type { ShownWidget } from "./shown-widget.ts";
import { allWidgetsIn, type Layout, layout, widgetSchema } from "./widget.ts";

/** The game's own screens that take panels. */
export const PLAYER_SCREENS = ["inventory", "map"] as const;
export const BUILT_IN_SCREENS: readonly string[] = [...PLAYER_SCREENS, "title"];

const screen = refine(text, (name, { at }, { linker }) => {
  if (BUILT_IN_SCREENS.includes(name)) return name;
  const known = linker.names.visible("menus", at.pack);
  if (!name.includes(":") && !known.includes(name))
    throw new ContentError(
      at,
      `There is no screen or menu \`${name}\`.${didYouMean(name, [...BUILT_IN_SCREENS, ...known])}`,
    );
  return linker.names.resolve("menus", name, at);
});

/** Refuses the widgets that cannot work on a screen, which is one of the game's own or a menu's full name. */
export function checkLayoutFor(name: string, widgets: Layout): void {
  for (const [, { keys, at }] of allWidgetsIn(widgets)) {
    if (keys.starts && name !== "title") throw new ContentError(at, "`starts` works only on the title screen.");
    if ((keys.do || keys.secondary) && name === "title")
      throw new ContentError(at, "No game is running on the title screen, so this cannot have a `do`. Use `starts`.");
    if (keys.confirm && BUILT_IN_SCREENS.includes(name))
      throw new ContentError(at, "`confirm` works only in a menu. Have this widget's `do` open one.");
  }
}

const shape = refine(
  withInputs(
    { user: Types.agent },
    record({
      screen: required(screen, "`inventory`, `map`, `title`, or the name of a menu, such as `debrief`."),
      order: optional(number(), "Lower comes first. In a menu, a panel under 0 comes before the menu's own layout.", 0),
      layout: required(layout, "Its widgets, by any name."),
    }),
  ),
  (panel) => {
    checkLayoutFor(panel.screen, panel.layout);
    return panel;
  },
);

export type Panel = ReturnType<typeof shape.from>;

export const panels: Section<Panel> = {
  name: "panels",
  about:
    "Additions to a screen. `user` is the player's agent, and so is `self`, except in a menu, where `self` opened it. On the title screen both are the `campaign` of the demonstration game.",
  shape,
  displayOnly: {
    test: (panel) => panel.layout.every(([, widget]) => !widget.isInteractive),
    rule: "A panel is display only if none of its widgets has a `do`.",
  },
  schemaDefinitions: { widget: widgetSchema },
};

function panelsOn(content: Content, name: string): [string, Panel][] {
  return [...content.all(panels)]
    .filter(([, panel]) => panel.screen === name)
    .sort(([, a], [, b]) => a.order - b.order);
}

export interface ShownPanel {
  readonly id: string;
  readonly order: number;
  readonly widgets: readonly ShownWidget[];
}

/** The panels that a screen shows now. A panel that is past a limit is left out, and the others still show. */
export function panelsOf(name: string, user: Agent, self = user): ShownPanel[] {
  return panelsOn(user.world.game.content, name).flatMap(([id, panel]) => {
    const show = () => new LayoutEvaluator().showAll(panel.layout, layoutRoot(id, self, [user]));
    const widgets = readWithoutEffects(user.world, show, []);
    return widgets.length > 0 ? [{ id, order: panel.order, widgets }] : [];
  });
}

/** The layouts of a screen's panels, in which to look for something to choose. */
export function panelLayoutsOf(name: string, user: Agent, self = user): RootedLayout[] {
  return panelsOn(user.world.game.content, name).map(([id, panel]) => [panel.layout, layoutRoot(id, self, [user])]);
}
