// In first person the mouse and the right stick turn the view.
import type { Shell } from "./shell.ts";

const DEGREES_PER_PIXEL = 0.14;
const DEGREES_PER_SECOND = { right: 220, down: 110 };

/** The multiplier for turning speed, from 0.25 to 4. */
function speedOf({ settings }: Shell): number {
  return 4 ** (2 * settings.look - 1);
}

function isLooking({ parts, showing }: Shell): boolean {
  return parts.theatre.stage.firstPerson && (showing === "play" || showing === "map");
}

export function swingByStick(shell: Shell, deltaMs: number): void {
  const swing = shell.input.sticks?.swing;
  if (!swing || !isLooking(shell)) return;
  // A small tilt turns very little, for aiming.
  const seconds = (Math.hypot(swing.x, swing.y) * speedOf(shell) * deltaMs) / 1000;
  shell.parts.theatre.stage.look(
    swing.x * DEGREES_PER_SECOND.right * seconds,
    swing.y * DEGREES_PER_SECOND.down * seconds,
  );
}

/**
 * Locks the pointer while the player steers in first person. Returns a function to call whenever the active screen has
 * changed.
 */
export function attachMouseLook(shell: Shell, surface: HTMLElement): () => void {
  const { stage } = shell.parts.theatre;
  let wanted = false;
  let freeing = false;
  const settle = () => {
    if (wanted === (document.pointerLockElement !== null)) return;
    freeing = !wanted;
    // Browsers refuse a lock just after Esc. The mouse still turns the view, and the next click asks again.
    if (wanted) void surface.requestPointerLock()?.catch(() => {});
    else document.exitPointerLock();
  };

  window.addEventListener("mousemove", ({ movementX, movementY }) => {
    const degrees = DEGREES_PER_PIXEL * speedOf(shell);
    if (wanted) stage.look(movementX * degrees, movementY * degrees);
  });
  surface.addEventListener("mousedown", settle);
  document.addEventListener("pointerlockchange", () => {
    // The page never receives the Esc that releases the pointer, so losing the lock pauses the game.
    if (!document.pointerLockElement && wanted && !freeing) shell.pause();
    freeing = false;
    // The screen may have changed again while the browser was answering.
    settle();
  });
  return () => {
    if (wanted === isLooking(shell)) return;
    wanted = !wanted;
    settle();
  };
}
