// Moves the focus about a screen by direction, which is all that arrow keys or a gamepad need.
import type { Point } from "../../engine/core/point.ts";

export const ARROW_DIRECTIONS: ReadonlyMap<string, Point> = new Map([
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
]);

/** `MouseEvent.button` of the right button. */
export const RIGHT_BUTTON = 2;
/** The key that a gamepad's X button sends. */
export const SECONDARY_KEY = "ContextMenu";

/** Whether a key asks for the second action of the focused control. No letter does, because the game may be using it. */
export function isSecondaryKey({ code, key, shiftKey }: KeyboardEvent): boolean {
  return code === SECONDARY_KEY || (key === "Enter" && shiftKey);
}

const FOCUSABLE_SELECTOR =
  ":is(button, input, select, textarea, summary, a[href], [tabindex='0']):not(:disabled, [hidden], [inert] *)";

export function focusablesIn(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(FOCUSABLE_SELECTOR)];
}

/** Boxes whose edges are within this many pixels only touch, since layout gives fractions of a pixel. */
const TOUCHING_PIXELS = 0.5;

/** How far one box lies from another along an axis: 0 where they touch, and less where they overlap. */
function gap(from: DOMRect, to: DOMRect, axis: "x" | "y"): number {
  const size = axis === "x" ? "width" : "height";
  return Math.max(to[axis] - from[axis] - from[size], from[axis] - to[axis] - to[size]);
}

/** The nearest focusable element in a direction. Moving up or down wraps around at the end. */
export function focusableToward(
  focusables: readonly HTMLElement[],
  current: HTMLElement,
  direction: Point,
): HTMLElement | undefined {
  const from = current.getBoundingClientRect();
  const [along, aside] = direction.x === 0 ? (["y", "x"] as const) : (["x", "y"] as const);
  const scored = focusables.flatMap((element) => {
    const to = element.getBoundingClientRect();
    const onward = (to[along] - from[along]) * direction[along];
    const inLine = gap(from, to, aside) < -TOUCHING_PIXELS;
    const drift = Math.abs(to[aside] - from[aside]) / 1000;
    const counts = gap(from, to, along) > -TOUCHING_PIXELS && (along === "y" || inLine);
    return counts ? [{ stop: element, onward, cost: onward + 4 * Math.max(0, gap(from, to, aside)) + drift }] : [];
  });
  scored.sort((a, b) => a.cost - b.cost);
  return (scored.find(({ onward }) => onward > 0) ?? (along === "y" ? scored[0] : undefined))?.stop;
}
