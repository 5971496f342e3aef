// The section `menus`.
import { Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { readAll } from "../../engine/script/scope.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { nameIn, number } from "../../engine/script/shapes/scalars.ts";
import { phraseFormula, viewOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf } from "../../engine/script/yaml-node.ts";
import { checkLayoutFor } from "../screens/panels.ts";
import { allWidgetsIn, layout, menuLines } from "../screens/widget.ts";
import { CONTAINER_KINDS } from "../screens/widget-kinds.ts";

/**
 * Resolving the other menu here makes the linker reject a cycle of `back` links, which a player could not get out of.
 */
const parent = refine(nameIn("menus"), (id, { at }, { linker }): string => {
  linker.get(menus, id, at);
  return id;
});

const fields = withInputs(
  { user: Types.agent },
  record({
    title: required(viewOnly(phraseFormula), "Its heading."),
    text: optional(viewOnly(phraseFormula), "A paragraph under the heading."),
    back: optional(parent, "The menu that going back from it leads to, with the same `self`. Without one, it closes."),
    width: optional(number({ min: 160, max: 1600 }), "In pixels. It is never wider than the window."),
    layout: optional(layout, "Its widgets, by any name. They are shown above its lines.", []),
    items: optional(menuLines, "Its lines, by any name.", []),
  }),
);

const shape = refine(fields, (menu, node, scope) => {
  checkLayoutFor(scope.id, [...menu.layout, ...menu.items]);
  const containers = allWidgetsIn(menu.layout).flatMap(([name, { kind }]) =>
    CONTAINER_KINDS.some((container) => container === kind) ? [name] : [],
  );
  readAll(scope, menu.items, ([name, { keys, at }]) => {
    const matches = containers.filter((container) => container === keys.into).length;
    if (keys.into === undefined || matches === 1) return;
    const written = entriesOf(entriesOf(entriesOf(node).get("items")).get(name)).get("into");
    const problem =
      matches === 0
        ? `The menu's \`layout\` has no container \`${keys.into}\`.${didYouMean(keys.into, containers)}`
        : `The menu's \`layout\` has ${matches} containers called \`${keys.into}\`. Give them different names.`;
    throw new ContentError(written?.at ?? at, problem);
  });
  return menu;
});

export type Menu = ReturnType<typeof fields.from>;

export const menus: Section<Menu> = {
  name: "menus",
  about: "Screens with lines and widgets to choose from. `self` opened it for `user`.",
  shape,
};
