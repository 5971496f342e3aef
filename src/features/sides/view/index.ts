// Shows enemies on the maps, and marks where those that are out of sight were last seen.

import type { FeatureView } from "../../../client/feature-view.ts";
import { HudColor } from "../../../client/hud/colors.ts";
import { around } from "../../../client/hud/geometry.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { HudDepth, type HudLayer } from "../../../client/hud/hud-elements.ts";
import type { MapPin } from "../../../client/hud/markers.ts";
import { overlaps } from "../../../engine/core/cell-geometry.ts";
import { livePositionOf, position } from "../../../engine/space/position.ts";
import { look } from "../../looks/look.ts";
import { EnemySightings } from "./enemy-sightings.ts";

/** Where an enemy was last seen is marked at about the height of its chest. */
const LAST_SEEN = { metres: 0.7, pixels: 20, opacity: 0.85 };

/**
 * Marks where enemies were last seen. These marks have no text or arrow, and are hidden if they would overlap anything.
 */
function drawLastSeen({ canvas, project, occupied }: HudContext, sightings: EnemySightings): void {
  for (const { id, at, strength } of sightings.lastSeen) {
    const spot = project(at, LAST_SEEN.metres);
    if (occupied.some((other) => overlaps(other, around(spot, LAST_SEEN.pixels, LAST_SEEN.pixels)))) continue;
    canvas.symbol(`trace/${id}`, "person", spot, { color: HudColor.trace, opacity: strength * LAST_SEEN.opacity });
  }
}

export function enemyPins({ lastSeen, seen }: EnemySightings): MapPin[] {
  return [
    ...lastSeen.map(
      ({ id, at, strength }): MapPin => ({
        key: `trace/${id}`,
        at,
        shape: "person",
        color: HudColor.trace,
        opacity: strength,
      }),
    ),
    ...seen.map((agent): MapPin => {
      const at = agent.need(position).state;
      return {
        key: `enemy/${agent.id}`,
        at,
        shape: { pointer: "watcher", facing: at.facing },
        color: HudColor.bad,
        order: 1,
      };
    }),
  ];
}

export const sidesView: FeatureView = {
  hud() {
    const sightings = new EnemySightings();
    const layer: HudLayer = {
      order: HudDepth.markers,
      read({ player, renderer }) {
        const shown = new Set(renderer.shown());
        // The renderer lists only the agents near the screen, and a crewmate may be looking at others.
        sightings.update(player, (agent) => {
          const at = !agent.holder && agent.has(look) && livePositionOf(agent);
          return at ? shown.has(agent) || renderer.canSee(at) : false;
        });
      },
      draw: (context) => drawLastSeen(context, sightings),
    };
    return { layers: [layer], pins: () => enemyPins(sightings) };
  },
};
