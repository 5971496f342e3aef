// In first person the mouse and the right stick turn the view.
import type { Shell } from "./shell.ts";

const DEGREES_PER_PIXEL = 0.14;
const DEGREES_PER_SECOND = { right: 220, down: 110 };

/** From a quarter of the usual speed to four times it. */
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

/** Holds the pointer while the player steers. Gives the function to call whenever what is on screen has changed. */
export function attachMouseLook(shell: Shell, surface: HTMLElement): () => void {
  const { stage } = shell.parts.theatre;
  let wanted = false;
  let freeing = false;
  const settle = () => {
    if (wanted === (document.pointerLockElement !== null)) return;
    freeing = !wanted;
    // Browsers refuse it just after Esc. The mouse turns the view all the same, and the next click asks again.
    if (wanted) void surface.requestPointerLock()?.catch(() => {});
    else document.exitPointerLock();
  };

  window.addEventListener("mousemove", ({ movementX, movementY }) => {
    const degrees = DEGREES_PER_PIXEL * speedOf(shell);
    if (wanted) stage.look(movementX * degrees, movementY * degrees);
  });
  surface.addEventListener("mousedown", settle);
  document.addEventListener("pointerlockchange", () => {
    // The browser keeps the Esc that frees the pointer to itself.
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
