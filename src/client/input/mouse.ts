import { RIGHT_CLICK } from "./bindings.ts";
import type { InputRouter } from "./input-router.ts";

/**
 * A trackpad sends many tiny wheel events, and a mouse a few large ones. Either counts as one notch after this many
 * pixels.
 */
const NOTCH_PIXELS = 50;
const LINE_PIXELS = 20;
/** The right button's bit in `MouseEvent.buttons`. */
const RIGHT_BUTTON_BIT = 2;

/**
 * Only what lands on `surface` counts, so a click on a menu above it never fires. While an action is being rebound,
 * only what lands on an element with `data-captures-mouse` counts.
 */
export function attachMouse(input: InputRouter, surface: HTMLElement): void {
  const isOurs = ({ target }: Event) =>
    input.capture ? (target as Element).closest("[data-captures-mouse]") !== null : surface.contains(target as Node);
  const follow = ({ clientX, clientY }: MouseEvent) => {
    input.pointer = { x: clientX / surface.clientWidth, y: clientY / surface.clientHeight };
  };
  let turned = 0;

  window.addEventListener("mousemove", (event) => {
    follow(event);
    // The browser's context menu has opened and closed, and has swallowed the releases of this button and of any keys.
    if (input.isHeld(RIGHT_CLICK) && (event.buttons & RIGHT_BUTTON_BIT) === 0) input.releaseAll();
  });
  window.addEventListener("mousedown", (event) => {
    follow(event);
    // The second click of a double click on an action is not the button that the player wants for it.
    if (input.capture && event.detail > 1) return;
    if (isOurs(event) && input.press(`Mouse${event.button}`, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener("mouseup", (event) => {
    input.release(`Mouse${event.button}`, event.timeStamp);
    // The side buttons would leave the page.
    if (event.button > 2) event.preventDefault();
  });
  window.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener(
    "wheel",
    (event) => {
      if (!isOurs(event) || event.ctrlKey) return;
      event.preventDefault();
      // With Shift held, for sprinting, browsers turn the wheel sideways.
      const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
      turned += delta * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
      if (Math.abs(turned) < NOTCH_PIXELS) return;
      const code = turned < 0 ? "WheelUp" : "WheelDown";
      turned = 0;
      input.press(code, event.timeStamp);
      input.release(code, event.timeStamp);
    },
    { passive: false },
  );
}
