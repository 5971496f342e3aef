import type { FeatureView } from "../../../client/feature-view.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { characterCarrying } from "../../controls/control-links.ts";
import { pilot } from "../../controls/pilot.ts";
import { marker } from "../../looks/look.ts";
import { sharesSight } from "../shared-sight.ts";
import { NoiseRipples } from "./noise-ripples.ts";
import { SightCones } from "./sight-cones.ts";

/** A goal's marker on an item would give away the player who carries it. A mod's own `marker` is meant to be seen. */
function isCarriedByStranger(viewer: Agent, item: Agent): boolean {
  const bearer = characterCarrying(item) ?? outermostHolder(item);
  return bearer !== item && bearer.has(pilot) && !item.has(marker) && !sharesSight(viewer, bearer);
}

export const sensesView: FeatureView = {
  hud: () => ({ hidesMarker: ({ player }, { at }) => isCarriedByStranger(player, at) }),
  // Sight cones and noises matter only in a scene that has a fog of war.
  worldLayers: ({ scene }) =>
    scene.vision ? [new SightCones(scene, scene.vision), new NoiseRipples(scene.poses.shownFloor, scene.vision)] : [],
};
