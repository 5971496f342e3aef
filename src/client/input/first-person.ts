// In first person the mouse and the right stick turn the view.

import type { App } from "../app/app.ts";
import { TICK_MS } from "../app/tick-clock.ts";

const DEGREES_PER_PIXEL = 0.14;
const DEGREES_PER_SECOND = { right: 220, down: 110 };

type LookHost = Pick<App, "screens" | "presenter" | "settings" | "input" | "pause">;

/** The multiplier for turning speed, from 0.25 to 4. */
function lookSensitivity({ settings }: LookHost): number {
  return 4 ** (2 * settings.value.look - 1);
}

function isLooking({ presenter, screens }: LookHost): boolean {
  return presenter.renderer.firstPerson && screens.isAiming;
}

export function lookByStick(app: LookHost, deltaMs: number): void {
  const swing = app.input.sticks?.look;
  if (!swing || !isLooking(app)) return;
  // A small tilt turns very little, for aiming.
  const seconds = (Math.hypot(swing.x, swing.y) * lookSensitivity(app) * deltaMs) / 1000;
  app.presenter.renderer.look(
    swing.x * DEGREES_PER_SECOND.right * seconds,
    swing.y * DEGREES_PER_SECOND.down * seconds,
  );
}

/** Locks the pointer while the player steers in first person. */
export function attachMouseLook(app: LookHost, surface: HTMLElement): void {
  const { renderer } = app.presenter;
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
  // The camera mode belongs to the renderer and is not a signal, so it is polled.
  setInterval(() => {
    if (wanted === isLooking(app)) return;
    wanted = !wanted;
    syncPointerLock();
  }, TICK_MS);
}
