import { angleDifference, bearing } from "../../engine/core/angle.ts";
import { distance, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { isClearIn } from "../../engine/space/cells.ts";
import { position } from "../../engine/space/position.ts";

export const sight = defineComponent("sight", {
  about: "Eyes, for `in_view`. Players see what their agents see, and others' cones are drawn on the floor.",
  settings: {
    range: field.number("Metres.", { default: 9, min: 0 }),
    angle: field.number("Degrees across the cone.", { default: 100, min: 0, max: 360 }),
  },
  state: { suspicion: field.number("From 0 to 1, as content keeps it. It colours the cone.", { min: 0, max: 1 }) },
});

/** Whether a place is inside an agent's vision cone, with nothing opaque in between. */
export function inView(viewer: Agent, place: TieredPoint): boolean {
  const eyes = viewer.get(sight)?.settings;
  const from = viewer.get(position)?.state;
  if (!eyes || !from || distance(from, place) > eyes.range) return false;
  const inCone = eyes.angle >= 360 || Math.abs(angleDifference(from.facing, bearing(from, place))) <= eyes.angle / 2;
  return inCone && isClearIn(viewer.world, from, place);
}
