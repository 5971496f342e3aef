// Handles the input actions that control screens and the camera, before the game can receive them.

import type { App } from "../app/app.ts";
import type { WorldRenderer } from "../render/world-renderer.ts";
import type { InputAction } from "./actions.ts";

type ScreenHost = Pick<App, "parts" | "featureInputs" | "match" | "showing" | "steering" | "pause" | "back" | "toggle">;

function moveCamera(renderer: WorldRenderer, action: InputAction): boolean {
  if (action === "turnLeft" || action === "turnRight") renderer.turn(action === "turnLeft" ? -1 : 1);
  else if (action === "zoomIn" || action === "zoomOut") renderer.zoom(action === "zoomIn" ? 1 : -1);
  else return false;
  return true;
}

function inReplay(screen: ScreenHost, action: InputAction): boolean {
  if (action !== "map") return moveCamera(screen.parts.presenter.renderer, action);
  screen.toggle(action);
  return true;
}

function inPlay(screen: ScreenHost, action: InputAction): boolean {
  const { renderer } = screen.parts.presenter;
  if (action === "inventory" || action === "map") screen.toggle(action);
  else if (action === "firstPerson") renderer.firstPerson = !renderer.firstPerson;
  else return moveCamera(renderer, action);
  return true;
}

/** Returns whether the action was consumed. */
export function handleScreenAction(screen: ScreenHost, action: InputAction): boolean {
  const { showing, steering, parts } = screen;
  if (action === "pause" && screen.match && showing !== "replay") {
    if (showing === "play") screen.pause();
    else screen.back();
    return true;
  }
  if (action === "crew") return showing === "play" && parts.onCrew();
  if (steering && screen.featureInputs.some((input) => input.handleAction?.(action))) return true;
  const isDone = steering ? inPlay(screen, action) : showing === "replay" && inReplay(screen, action);
  if (isDone) parts.onChange();
  return isDone;
}
