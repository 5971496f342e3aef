// Works any HTML screen by gamepad. A button acts as a key would, so a screen needs to know nothing of pads.
// Browsers give a made-up key no effect of its own, so where no screen has used it, that is done here.
import type { Point } from "../../core/point.ts";
import { stopsIn, stopToward, WAYS } from "../focus.ts";

const SCROLL_PIXELS = 12;

/** The screen that has the keys, if one covers the game. */
export function topScreen(root: HTMLElement): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>("[role=dialog], [role=alertdialog]")]
    .reverse()
    .find((screen) => !screen.closest("[inert]"));
}

function focused(root: HTMLElement): HTMLElement | undefined {
  return stopsIn(root).find((stop) => stop === document.activeElement);
}

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function focusedField(): TextField | undefined {
  const { activeElement: field } = document;
  const typed = field instanceof HTMLInputElement && ["text", "search", "url"].includes(field.type);
  return (typed || field instanceof HTMLTextAreaElement) && !field.readOnly ? field : undefined;
}

/** Says whether a screen used it. */
export function sendKey(code: string): boolean {
  const init = { code, key: code === "Space" ? " " : code, bubbles: true, cancelable: true };
  return !(document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", init));
}

export function announceChange(field: HTMLElement): void {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Says whether it is a control that left and right adjust. */
function adjust(control: HTMLElement | undefined, by: number): boolean {
  if (control instanceof HTMLInputElement && ["range", "number"].includes(control.type)) control.stepUp(by);
  else if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  else return false;
  announceChange(control);
  return true;
}

export function move(root: HTMLElement, arrow: string): void {
  const way = WAYS.get(arrow);
  if (!way || sendKey(arrow)) return;
  const current = focused(root);
  if (way.x !== 0 && adjust(current, way.x)) return;
  (current ? stopToward(stopsIn(root), current, way) : stopsIn(root)[0])?.focus();
}

/** With nothing in focus it is Space, which plays and pauses a replay. */
export function confirm(root: HTMLElement): void {
  const current = focused(root);
  if (!current) sendKey("Space");
  else if (!sendKey("Enter")) current.click();
}

/** As Tab does, which reaches every control however they are laid out. */
export function cycle(root: HTMLElement, by: number): void {
  const stops = stopsIn(root);
  const current = focused(root);
  stops.at(current ? (stops.indexOf(current) + by) % stops.length : 0)?.focus();
}

/** Scrolls what has the focus, or else the first part that is too long, for text with no control in it. */
export function scroll(root: HTMLElement, { y }: Point): void {
  const parts = [...root.querySelectorAll("*")].filter(
    (part) => part.scrollHeight > part.clientHeight && /auto|scroll/.test(getComputedStyle(part).overflowY),
  );
  ([...parts].reverse().find((part) => part.contains(document.activeElement)) ?? parts[0])?.scrollBy(
    0,
    y * SCROLL_PIXELS,
  );
}
