// In first person the mouse and the right stick turn the view.
import type { App } from "../app/app.ts";

const DEGREES_PER_PIXEL = 0.14;
const DEGREES_PER_SECOND = { right: 220, down: 110 };

/** The multiplier for turning speed, from 0.25 to 4. */
function lookSensitivity({ settings }: App): number {
  return 4 ** (2 * settings.look - 1);
}

function isLooking({ parts, showing }: App): boolean {
  return parts.presenter.renderer.firstPerson && (showing === "play" || showing === "map");
}

export function lookByStick(app: App, deltaMs: number): void {
  const swing = app.input.sticks?.look;
  if (!swing || !isLooking(app)) return;
  // A small tilt turns very little, for aiming.
  const seconds = (Math.hypot(swing.x, swing.y) * lookSensitivity(app) * deltaMs) / 1000;
  app.parts.presenter.renderer.look(
    swing.x * DEGREES_PER_SECOND.right * seconds,
    swing.y * DEGREES_PER_SECOND.down * seconds,
  );
}

/**
 * Locks the pointer while the player steers in first person. Returns a function to call whenever the active screen has
 * changed.
 */
export function attachMouseLook(app: App, surface: HTMLElement): () => void {
  const { renderer } = app.parts.presenter;
  let wanted = false;
  let freeing = false;
  const syncPointerLock = () => {
    if (wanted === (document.pointerLockElement !== null)) return;
    freeing = !wanted;
    // Browsers refuse a lock just after Esc. The mouse still turns the view, and the next click asks again.
    if (wanted) void surface.requestPointerLock()?.catch(() => {});
    else document.exitPointerLock();
  };

  window.addEventListener("mousemove", ({ movementX, movementY }) => {
    const degrees = DEGREES_PER_PIXEL * lookSensitivity(app);
    if (wanted) renderer.look(movementX * degrees, movementY * degrees);
  });
  surface.addEventListener("mousedown", syncPointerLock);
  document.addEventListener("pointerlockchange", () => {
    // The page never receives the Esc that releases the pointer, so losing the lock pauses the game.
    if (!document.pointerLockElement && wanted && !freeing) app.pause();
    freeing = false;
    // The screen may have changed again while the browser was answering.
    syncPointerLock();
  });
  return () => {
    if (wanted === isLooking(app)) return;
    wanted = !wanted;
    syncPointerLock();
  };
}
