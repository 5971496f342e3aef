// The light that rules go by. The view draws its own from the same lamps, and that never feeds back.
import { bearing, turn } from "../../core/angle.ts";
import { distance, type Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { defineComponent } from "../../runtime/component.ts";
import { field } from "../../runtime/field.ts";
import { greatest } from "../../runtime/greatest.ts";
import { bearerOf } from "../../runtime/holding.ts";
import { Types } from "../../runtime/value.ts";
import type { World } from "../../runtime/world.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";
import { color } from "../../script/shapes/scalars.ts";
import { shaped } from "../../script/shapes/values.ts";
import { gridOf } from "../../space/cells.ts";
import { Flag } from "../../space/grid.ts";
import { agentsNear, position } from "../../space/position.ts";
import { clearBetween } from "../../space/sight.ts";
import { roomAt } from "../places/room.ts";

const LONGEST_REACH = 30;

const longestReach = greatest<{ reach: number }, unknown>("longest lamp", ({ settings }) => settings.reach);

export const lamp = defineComponent("lamp", {
  about: "Lights what is around it, and throws the shadows of walls.",
  settings: {
    color: shaped(color, "The colour of its light.", 0xffffff),
    reach: field.number("Metres.", { default: 8, min: 0, max: LONGEST_REACH }),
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

const LEVELS = 10;

/** The share of a lamp's light that is left at a share of its reach. */
export function falloff(share: number): number {
  return share < 1 ? 1 - share * share : 0;
}

function lightFrom(agent: Agent, place: Point): number {
  const { settings, state } = agent.need(lamp);
  const from = state.lit && bearerOf(agent).get(position)?.state;
  if (!from || distance(from, place) >= settings.reach) return 0;
  const inBeam = settings.angle >= 360 || Math.abs(turn(from.facing, bearing(from, place))) <= settings.angle / 2;
  if (!inBeam || !clearBetween(gridOf(agent.world), from, place, Flag.opaque)) return 0;
  return settings.brightness * (1 - settings.flicker) * falloff(distance(from, place) / settings.reach);
}

/** In tenths, and the same all over a cell. It is worked out when asked for, so there is nothing to keep up to date. */
export function lightAt(world: World, place: Point): number {
  if (!roomAt(world, place)) return 1;
  const middle = { x: Math.floor(place.x) + 0.5, y: Math.floor(place.y) + 0.5 };
  const sum = agentsNear(world, middle, longestReach.in(world), lamp).reduce(
    (total, agent) => total + lightFrom(agent, middle),
    0,
  );
  return Math.min(LEVELS, Math.round(sum * LEVELS)) / LEVELS;
}

export const lightFeature: Feature = {
  components: [lamp],
  functions: [
    defineFunction("light_at", {
      about: "How well lamps light a cell, in tenths from 0 to 1. Outside every room it is 1.",
      takes: [field.point("place")],
      gives: Types.number,
      run: ({ world }, place) => lightAt(world, place),
    }),
  ],
};
