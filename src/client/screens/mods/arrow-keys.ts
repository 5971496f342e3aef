// Arrow key navigation for the mods screen. Its two panes scroll separately and seldom line up, so the nearest control
// is often the wrong one.
import { focusablesIn, focusableToward } from "../../widgets/focus.ts";

export const SELECTED_ROW = "[aria-current=true] .mod-name";

/** Up and down stay within a pane, and past its end move to the footer's buttons. */
function verticalTarget(from: HTMLElement, y: number, body: HTMLElement): HTMLElement | null | undefined {
  const half = from.closest<HTMLElement>(".rows, .mod-details");
  const next = half && focusableToward(focusablesIn(half), from, { x: 0, y });
  const onward = next && (next.getBoundingClientRect().y - from.getBoundingClientRect().y) * y > 0;
  return onward ? next : body.parentElement?.querySelector<HTMLElement>("footer button");
}

function focusTargetFor(key: string, from: HTMLElement, body: HTMLElement): HTMLElement | null | undefined {
  if (key === "ArrowUp" || key === "ArrowDown") return verticalTarget(from, key === "ArrowUp" ? -1 : 1, body);
  if (key === "ArrowRight" && from.matches(".mod-name"))
    return body.querySelector<HTMLElement>(".mod-details :is(button, a, pre)");
  if (key === "ArrowLeft" && from.matches(".mod-screenshot + .mod-screenshot"))
    return from.previousElementSibling as HTMLElement;
  if (key === "ArrowLeft" && from.matches(".mod-facts *, .mod-tools > :first-child"))
    return body.querySelector<HTMLElement>(SELECTED_ROW);
  return undefined;
}

export function handleArrowKey(event: KeyboardEvent, body: HTMLElement): void {
  const stop = focusTargetFor(event.key, event.target as HTMLElement, body);
  if (!stop) return;
  event.preventDefault();
  stop.focus();
}
