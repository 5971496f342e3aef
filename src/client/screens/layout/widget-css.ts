// Turns a widget's style into CSS. Only numbers and fixed words reach the page.
import { toCssColor } from "../../../engine/core/color.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { readableOn } from "./contrast.ts";

/** The colours that a widget inherits from what it is inside. */
export interface WidgetColors {
  readonly background: number;
  /** The text's colour as the content asked for it, before it is made readable. */
  readonly text: number | undefined;
}

/** These repeat `--text`, `--quiet`, `--well` and `--bad` of `base.css`, because contrast cannot be computed in CSS. */
const THEME = { text: 0xdfe8ff, quiet: 0x9fb4d8, well: 0x1a2442, bad: 0xff6a5a } as const;

/** The lightest background of the game's own widgets. */
export const DEFAULT_COLORS: WidgetColors = { background: THEME.well, text: undefined };

/** The `color` of a bar or a card is not that of its text. */
export function colorsOf({ kind, style }: ShownWidget, outer: WidgetColors): WidgetColors {
  const hasOwnBackground = kind === "card" || kind === "button";
  const background = style.background ?? (hasOwnBackground ? THEME.well : outer.background);
  const text = kind === "bar" || kind === "card" ? outer.text : (style.color ?? outer.text);
  return background === outer.background && text === outer.text ? outer : { background, text };
}

type Css = Record<string, string | number | undefined>;

const pixels = (length: number | undefined) => (length === undefined ? undefined : `${length}px`);
const span = (cells: number | undefined) => (cells === undefined ? undefined : `span ${Math.round(cells)}`);
const cssColor = (color: number | undefined) => (color === undefined ? undefined : toCssColor(color));

function textColorsOf({ background, text }: WidgetColors): Css {
  const readable = (color: number) => toCssColor(readableOn(background, color));
  return {
    "--ink": readable(text ?? THEME.text),
    "--quiet": readable(text ?? THEME.quiet),
    "--refused": readable(THEME.bad),
  };
}

export function cssOf(widget: ShownWidget, colors: WidgetColors, outer: WidgetColors): Css {
  const { color, background, border, width, height, grow, gap, padding, opacity, x, y, angle, ease } = widget.style;
  return {
    ...(colors === outer ? {} : textColorsOf(colors)),
    "--tint": cssColor(color !== undefined && widget.kind === "card" ? readableOn(THEME.well, color) : color),
    "--columns": widget.kind === "grid" ? widget.columns : undefined,
    "--border": cssColor(border),
    "--gap": pixels(gap),
    backgroundColor: cssColor(background),
    width: pixels(width),
    height: pixels(height),
    flex: grow ? `${grow} 1 0` : undefined,
    padding: pixels(padding),
    opacity,
    translate: x === undefined && y === undefined ? undefined : `${x ?? 0}px ${y ?? 0}px`,
    rotate: angle === undefined ? undefined : `${angle}deg`,
    transitionDuration: ease === undefined ? undefined : `${ease}s`,
    gridColumn: span(widget.style.spanColumns),
    gridRow: span(widget.style.spanRows),
  };
}

export function classesOf({ style, lit, enabled }: ShownWidget): string {
  const { size, align, round, width, height, background } = style;
  const flags = {
    round,
    lit,
    greyed: !enabled,
    sized: width ?? height,
    "fixed-width": width,
    painted: background !== undefined,
  };
  const names = Object.entries(flags).flatMap(([name, holds]) => (holds ? [name] : []));
  return [...names, size, align].flatMap((name) => (name ? [`w-${name}`] : [])).join(" ");
}
