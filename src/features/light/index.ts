// The light levels that game rules use. The view draws its own lighting from the same lamps, which never affects the
// simulation.
import { angleDifference, bearing } from "../../engine/core/angle.ts";
import { distance, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { maximumTracker } from "../../engine/runtime/maximum-tracker.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { color } from "../../engine/script/shapes/scalars.ts";
import { shapedField } from "../../engine/script/shapes/values.ts";
import { isClearIn } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { agentsNear, position } from "../../engine/space/position.ts";
import { roomAt } from "../rooms/room.ts";

const MAX_LAMP_REACH = 30;

const longestReach = maximumTracker<{ reach: number }, unknown>("longest lamp", ({ settings }) => settings.reach);

export const lamp = defineComponent("lamp", {
  about: "Lights what is around it, and throws the shadows of walls.",
  settings: {
    color: shapedField(color, "The colour of its light.", 0xffffff),
    reach: field.number("Metres.", { default: 8, min: 0, max: MAX_LAMP_REACH }),
    brightness: field.number("1 is an ordinary room's light.", { default: 1, min: 0, max: 4 }),
    angle: field.number("Degrees across its beam, the way that it or its bearer faces.", {
      default: 360,
      min: 0,
      max: 360,
    }),
    flicker: field.number("The share of its light that it loses by flickering.", { min: 0, max: 1 }),
  },
  state: { lit: field.boolean("It is on.", { default: true }) },
  ...longestReach.hooks,
});

export const darkOutside = defineComponent("dark_outside", {
  about:
    "On `world`: with no `sun`, only lamps light the ground outside its rooms. Hand-made and scripted levels have this.",
});

export const sun = defineComponent("sun", {
  about: "On `world`: the level is on the ground under a sky, which lights all that is outside its rooms.",
  settings: {
    day: shapedField(color, "The colour of its light at a level of 1.", 0xfff4dc),
    dusk: shapedField(color, "The same, at a half.", 0xff9a5a),
    night: shapedField(color, "The same, at 0. It is too faint for the rules to count.", 0x5a78d8),
    sky: shapedField(color, "The colour of the sky and of the distance, by day.", 0x9fc4e0),
  },
  state: { level: field.number("How much light it gives.", { default: 1, min: 0, max: 1 }) },
});

const LIGHT_STEPS = 10;

/** The fraction of a lamp's light that remains at a given fraction of its reach. */
export function falloff(share: number): number {
  return share < 1 ? 1 - share * share : 0;
}

function lightFrom(agent: Agent, place: TieredPoint): number {
  const { settings, state } = agent.need(lamp);
  const from = state.lit && outermostHolder(agent).get(position)?.state;
  if (!from || distance(from, place) >= settings.reach) return 0;
  const inBeam =
    settings.angle >= 360 || Math.abs(angleDifference(from.facing, bearing(from, place))) <= settings.angle / 2;
  if (!inBeam || !isClearIn(agent.world, from, place, CellFlag.opaque)) return 0;
  return settings.brightness * (1 - settings.flicker) * falloff(distance(from, place) / settings.reach);
}

/**
 * The light level at a place, rounded to tenths and uniform across a cell. It is computed on demand, so there is no
 * cache to keep up to date.
 */
function lightAt(world: World, place: TieredPoint): number {
  const unlit = world.root.has(darkOutside) ? 0 : 1;
  const daylight = roomAt(world, place) ? 0 : (world.root.get(sun)?.state.level ?? unlit);
  if (daylight === 1) return 1;
  const middle = { x: Math.floor(place.x) + 0.5, y: Math.floor(place.y) + 0.5, tier: place.tier };
  const sum = agentsNear(world, middle, longestReach.in(world), lamp).reduce(
    (total, agent) => total + lightFrom(agent, middle),
    daylight,
  );
  return Math.min(LIGHT_STEPS, Math.round(sum * LIGHT_STEPS)) / LIGHT_STEPS;
}

export const lightFeature: Feature = {
  components: [lamp, sun, darkOutside],
  functions: [
    defineFunction("light_at", {
      about:
        "How well a cell is lit, in tenths from 0 to 1. Outside every room it has the `sun` too. With no sun it is 1 there, unless `world` has `dark_outside`.",
      takes: [field.point("place")],
      gives: Types.number,
      run: ({ world }, place) => lightAt(world, place),
    }),
  ],
};
