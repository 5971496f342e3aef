import type { InputRouter } from "./input-router.ts";

/** This listener runs last, so a key that a menu has used, by preventing its default, never reaches the game. */
export function attachKeyboard(input: InputRouter): void {
  const taken = new Set<string>();
  window.addEventListener("keydown", (event) => {
    const { code, repeat, timeStamp } = event;
    // Untrusted events are the synthetic keys that a gamepad sends to screens.
    if (!event.isTrusted || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!repeat) {
      if (input.press(code, timeStamp)) taken.add(code);
      else taken.delete(code);
    }
    if (taken.has(code)) event.preventDefault();
  });
  window.addEventListener("keyup", (event) => {
    input.release(event.code, event.timeStamp);
    // macOS reports no key as let go while Command is down.
    if (event.key === "Meta") input.releaseAll();
  });
  window.addEventListener("blur", () => input.releaseAll());
}
