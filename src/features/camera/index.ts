// Scripts point a player's camera by attaching `camera_shot`. The simulation only stores it, and the view moves the camera.
import { clamp, type TieredPoint } from "../../engine/core/point.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { detach } from "../../engine/runtime/attach.ts";
import { type ComponentType, defineComponent } from "../../engine/runtime/component.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { audienceArgument, clearForPlayers, playerComponentOf, setForPlayers } from "../controls/player-components.ts";
import { newSceneState, sceneCheck, sceneState } from "../controls/scene-lifetime.ts";
import { arrived } from "../travel/index.ts";

const ZOOM = { min: 0.2, max: 4 };
const MAX_REVEAL_METRES = 40;

const framing = {
  zoom: field.number("From 0.2 to 4. At 2 things are twice their usual size.", { default: 1, ...ZOOM }),
  ease: field.duration("How long the camera takes to get there, and later to come back. At 0 it cuts.", {
    default: 0.8,
  }),
  reveal: field.number("Metres, up to 40, that the player sees from that place. At 0 the fog stays.", { default: 8 }),
  shake: field.number("How hard the camera shakes all the while, from 0 to about 1."),
};

const state = {
  ...framing,
  at: field.point("The place that is shown, if `has_place`."),
  has_place: field.boolean("If this is false, the camera stays on the player."),
  follow: field.agent("The agent that is shown, in place of `at`."),
  ...sceneState,
};

export type CameraShot = ValuesOf<typeof state>;

export const cameraShot: ComponentType<Record<never, never>, CameraShot> = defineComponent("camera_shot", {
  about: "A script directs its player's camera, or on `world`, every player's. `point_camera` attaches this.",
  state,
  timers: { check: sceneCheck },
  handlers: (on) => [
    // The check would leave a place of the last level on the screen for one tick.
    on(arrived, ({ self, state: { level } }) => {
      if (level && level !== self.world.root) detach(self, cameraShot);
    }),
  ],
});

export function cameraShotFor(player: Agent): CameraShot | undefined {
  return playerComponentOf(player, cameraShot)?.state;
}

/** The place that a shot shows, or undefined if it stays on the player. */
export function focusOf({ follow, at, has_place }: CameraShot): TieredPoint | undefined {
  const followed = presentOrNull(follow);
  return (followed && livePositionOf(followed)) ?? (has_place ? at : undefined);
}

/** Where an agent's player hears from: the place that their camera is pointed at, or else the agent. */
export function listeningPositionOf(player: Agent): TieredPoint | undefined {
  const shot = cameraShotFor(player);
  return (shot && shot.reveal > 0 ? focusOf(shot) : undefined) ?? livePositionOf(player);
}

const pointCamera = defineAction("point_camera", {
  about:
    "Points players' cameras at a place or an agent. With neither, it only zooms or shakes. It replaces the last shot.",
  takes: {
    to: audienceArgument,
    at: argumentField.maybe(field.point("The place to show.")),
    follow: field.agent("An agent to keep in the middle of the screen."),
    ...framing,
    for: argumentField.maybe(field.duration("How long. Left out, it lasts until `release_camera`.")),
  },
  run(given, frame, where) {
    const { follow, ease, shake } = given;
    const at = given.at ?? (follow && livePositionOf(follow) ? copyPositionOf(follow) : undefined);
    const zoom = clamp(given.zoom, ZOOM.min, ZOOM.max);
    const reveal = clamp(given.reveal, 0, MAX_REVEAL_METRES);
    const shot = { follow, ease, shake, zoom, reveal, ...(at && { at, has_place: true }) };
    setForPlayers(frame.world, cameraShot, given, { ...shot, ...newSceneState(frame, given.for) }, where);
  },
});

const releaseCamera = defineAction("release_camera", {
  about: "Ends one player's own `point_camera`, or with no `to`, everyone's.",
  takes: { to: audienceArgument },
  short: "to",
  run: ({ to }, { world }) => clearForPlayers(world, cameraShot, to),
});

export const cameraFeature: Feature = { components: [cameraShot], actions: [pointCamera, releaseCamera] };
