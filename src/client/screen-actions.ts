// Handles the input actions that control screens and the camera, before the game can receive them.
import type { Action } from "../view/input/actions.ts";
import type { Stage } from "../view/world/stage.ts";
import type { Shell } from "./shell.ts";

type Screen = Pick<Shell, "parts" | "board" | "match" | "showing" | "steering" | "pause" | "back" | "toggle">;

function moveCamera(stage: Stage, action: Action): boolean {
  if (action === "turnLeft" || action === "turnRight") stage.turn(action === "turnLeft" ? -1 : 1);
  else if (action === "zoomIn" || action === "zoomOut") stage.zoom(action === "zoomIn" ? 1 : -1);
  else return false;
  return true;
}

function inReplay(screen: Screen, action: Action): boolean {
  if (action !== "map") return moveCamera(screen.parts.theatre.stage, action);
  screen.toggle(action);
  return true;
}

function inPlay(screen: Screen, action: Action): boolean {
  const { stage } = screen.parts.theatre;
  if (action === "inventory" || action === "map") screen.toggle(action);
  else if (action === "firstPerson") stage.firstPerson = !stage.firstPerson;
  else return moveCamera(stage, action);
  return true;
}

/** Returns whether the action was consumed. */
export function actOnScreen(screen: Screen, action: Action): boolean {
  const { showing, steering, parts } = screen;
  if (action === "pause" && screen.match && showing !== "replay") {
    if (showing === "play") screen.pause();
    else screen.back();
    return true;
  }
  if (action === "crew") return showing === "play" && parts.onCrew();
  if (steering && screen.board.heed(action)) return true;
  const isDone = steering ? inPlay(screen, action) : showing === "replay" && inReplay(screen, action);
  if (isDone) parts.onChange();
  return isDone;
}
