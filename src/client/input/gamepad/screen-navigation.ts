// Operates any HTML screen with a gamepad. Buttons are sent as synthetic key events, so screens need no gamepad code.
// Browsers give a synthetic key no default action, so this file performs that action when no screen handles the key.
import type { Point } from "../../../engine/core/point.ts";
import { ARROW_DIRECTIONS, focusablesIn, focusableToward } from "../../widgets/focus.ts";

const SCROLL_PIXELS = 12;

/** The screen that receives the keys, if one covers the game. */
export function topScreen(root: HTMLElement): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>("[role=dialog], [role=alertdialog]")]
    .reverse()
    .find((screen) => !screen.closest("[inert]"));
}

function focused(root: HTMLElement): HTMLElement | undefined {
  return focusablesIn(root).find((stop) => stop === document.activeElement);
}

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function focusedField(): TextField | undefined {
  const { activeElement: field } = document;
  const typed = field instanceof HTMLInputElement && ["text", "search", "url"].includes(field.type);
  return (typed || field instanceof HTMLTextAreaElement) && !field.readOnly ? field : undefined;
}

/** Dispatches a synthetic key press, and returns whether a screen handled it. */
export function sendKey(code: string): boolean {
  const init = { code, key: code === "Space" ? " " : code, bubbles: true, cancelable: true };
  return !(document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", init));
}

export function dispatchChange(field: HTMLElement): void {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Steps a slider, number field or dropdown. Returns false for any other control. */
function adjust(control: HTMLElement | undefined, by: number): boolean {
  if (control instanceof HTMLInputElement && ["range", "number"].includes(control.type)) control.stepUp(by);
  else if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  else return false;
  dispatchChange(control);
  return true;
}

export function moveFocus(root: HTMLElement, arrow: string): void {
  const direction = ARROW_DIRECTIONS.get(arrow);
  if (!direction || sendKey(arrow)) return;
  const current = focused(root);
  if (direction.x !== 0 && adjust(current, direction.x)) return;
  (current ? focusableToward(focusablesIn(root), current, direction) : focusablesIn(root)[0])?.focus();
}

/** If nothing has the focus, this sends Space, which plays and pauses a replay. */
export function activateFocused(root: HTMLElement): void {
  const current = focused(root);
  if (!current) sendKey("Space");
  else if (!sendKey("Enter")) current.click();
}

/** Moves the focus as Tab does, which reaches every control whatever the layout. */
export function cycleFocus(root: HTMLElement, by: number): void {
  const stops = focusablesIn(root);
  const current = focused(root);
  stops.at(current ? (stops.indexOf(current) + by) % stops.length : 0)?.focus();
}

/**
 * Scrolls the container of the focused element, or else the first scrollable element, so that text with no controls can
 * be read.
 */
export function scrollScreen(root: HTMLElement, { y }: Point): void {
  const parts = [...root.querySelectorAll("*")].filter(
    (part) => part.scrollHeight > part.clientHeight && /auto|scroll/.test(getComputedStyle(part).overflowY),
  );
  ([...parts].reverse().find((part) => part.contains(document.activeElement)) ?? parts[0])?.scrollBy(
    0,
    y * SCROLL_PIXELS,
  );
}
