import type { Input } from "./input.ts";

/** A trackpad sends a stream of tiny turns, and a wheel a few large ones. Either makes a notch of this much. */
const NOTCH_PIXELS = 50;
const LINE_PIXELS = 20;

/** Only what lands on `surface` counts, so a click on a menu above it never fires. */
export function attachMouse(input: Input, surface: HTMLElement): void {
  const isOurs = ({ target }: Event) => input.capture !== undefined || surface.contains(target as Node);
  const follow = ({ clientX, clientY }: MouseEvent) => {
    input.pointer = { x: clientX / surface.clientWidth, y: clientY / surface.clientHeight };
  };
  let turned = 0;

  window.addEventListener("mousemove", follow);
  window.addEventListener("mousedown", (event) => {
    follow(event);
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
