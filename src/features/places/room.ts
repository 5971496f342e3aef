import type { Point } from "../../core/point.ts";
import { contains } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import { defineComponent } from "../../runtime/component.ts";
import { field } from "../../runtime/field.ts";
import type { World } from "../../runtime/world.ts";

export const room = defineComponent("room", {
  about: "Stands for one room of a level. Its rectangle includes its walls, which it shares with its neighbours.",
  state: {
    prefab: field.ref("rooms", "What it was built from."),
    x: field.number("Its west edge."),
    y: field.number("Its north edge."),
    width: field.number("Metres from west to east."),
    height: field.number("Metres from north to south."),
    found: field.boolean("The crew's map shows it. Content says when."),
  },
});

/** A doorway belongs to the first of the two rooms that it joins. */
export function roomAt(world: World, point: Point): Agent | undefined {
  return world.having(room).find((agent) => contains(agent.need(room).state, point));
}
