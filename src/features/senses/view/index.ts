import type { FeatureView } from "../../../client/feature-view.ts";
import { NoiseRipples } from "./noise-ripples.ts";
import { SightCones } from "./sight-cones.ts";

/** Sight cones and noises matter only in a scene that has a fog of war. */
export const sensesView: FeatureView = {
  worldLayers: ({ scene }) =>
    scene.vision ? [new SightCones(scene, scene.vision), new NoiseRipples(scene.poses.shownFloor, scene.vision)] : [],
};
