// Keeps what is typed and clicked in the workshop's panel from the game, which listens on the window.
import type { InputRouter } from "../../input/input-router.ts";

/** Returns the keyboard to the game. */
export function blurPanel(panel: HTMLElement): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && panel.contains(activeElement)) activeElement.blur();
}

/** A screen takes the focus whenever it renders, so screens are made inert while a workshop field has the focus. */
export function updateScreensInert(panel: HTMLElement): void {
  const screens = document.getElementById("screens");
  if (screens) screens.inert = panel.contains(document.activeElement) && screens.querySelector(".screen") !== null;
}

export function isolateInput(panel: HTMLElement, input: InputRouter): void {
  panel.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") blurPanel(panel);
  });
  // A clicked button does not take the focus, so the crew can be steered straight afterwards.
  panel.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    blurPanel(panel);
  });
  panel.addEventListener("contextmenu", (event) => event.stopPropagation());
  panel.addEventListener("focusin", () => {
    input.releaseAll();
    updateScreensInert(panel);
  });
  panel.addEventListener("focusout", () => updateScreensInert(panel));
}
