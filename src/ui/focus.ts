// Moves the focus about a screen by direction, which is all that arrow keys or a gamepad need.
import type { Point } from "../core/point.ts";

export const WAYS: ReadonlyMap<string, Point> = new Map([
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
]);

const STOPS =
  ":is(button, input, select, textarea, summary, a[href], [tabindex='0']):not(:disabled, [hidden], [inert] *)";

export function stopsIn(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(STOPS)];
}

/** How far one box lies from another along an axis: 0 where they overlap. */
function gap(from: DOMRect, to: DOMRect, axis: "x" | "y"): number {
  const size = axis === "x" ? "width" : "height";
  return Math.max(0, to[axis] - from[axis] - from[size], from[axis] - to[axis] - to[size]);
}

/** The nearest focusable element in a direction. Moving up or down wraps around at the end. */
export function stopToward(stops: readonly HTMLElement[], current: HTMLElement, way: Point): HTMLElement | undefined {
  const from = current.getBoundingClientRect();
  const [along, aside] = way.x === 0 ? (["y", "x"] as const) : (["x", "y"] as const);
  const scored = stops.flatMap((stop) => {
    const to = stop.getBoundingClientRect();
    const onward = (to[along] - from[along]) * way[along];
    const inLine = gap(from, to, aside) === 0;
    const drift = Math.abs(to[aside] - from[aside]) / 1000;
    const counts = gap(from, to, along) > 0 && (along === "y" || inLine);
    return counts ? [{ stop, onward, cost: onward + 4 * gap(from, to, aside) + drift }] : [];
  });
  scored.sort((a, b) => a.cost - b.cost);
  return (scored.find(({ onward }) => onward > 0) ?? (along === "y" ? scored[0] : undefined))?.stop;
}
