// Handles the input actions that control screens and the camera, before the game can receive them.

import type { App } from "../app/app.ts";
import type { WorldRenderer } from "../render/world-renderer.ts";
import type { InputAction } from "./actions.ts";

type ScreenHost = Pick<App, "screens" | "presenter" | "featureInputs" | "solo" | "pause" | "back">;

function moveCamera(renderer: WorldRenderer, action: InputAction): boolean {
  if (action === "turnLeft" || action === "turnRight") renderer.turn(action === "turnLeft" ? -1 : 1);
  else if (action === "zoomIn" || action === "zoomOut") renderer.zoom(action === "zoomIn" ? 1 : -1);
  else return false;
  return true;
}

function inReplay({ screens, presenter }: ScreenHost, action: InputAction): boolean {
  if (action !== "map") return moveCamera(presenter.renderer, action);
  screens.set("replayMap", !screens.open.replayMap);
  return true;
}

function inPlay({ screens, presenter: { renderer }, featureInputs }: ScreenHost, action: InputAction): boolean {
  if (featureInputs.some((input) => input.handleAction?.(action))) return true;
  if (action === "inventory" || action === "map") {
    screens.close(action === "map" ? "inventory" : "map");
    screens.set(action, !screens.open[action]);
  } else if (action === "firstPerson") renderer.firstPerson = !renderer.firstPerson;
  else return moveCamera(renderer, action);
  return true;
}

/** Returns whether the action was consumed. */
export function handleScreenAction(app: ScreenHost, action: InputAction): boolean {
  const { screens } = app;
  if (screens.open.replay) return inReplay(app, action);
  if (action === "pause" && screens.open.play) {
    if (screens.showing === "play") app.pause();
    else app.back();
    return true;
  }
  if (action !== "crew") return !!screens.rules.passesInput && inPlay(app, action);
  if (screens.showing !== "play" || app.solo) return false;
  screens.set("online", true);
  app.pause();
  return true;
}
