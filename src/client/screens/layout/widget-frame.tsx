import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { agents } from "../../../engine/runtime/content.ts";
import { captionOf, inReadingOrder } from "../../../features/screens/reading-order.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { words } from "../../i18n/page-language.ts";
import { type LayoutHost, LayoutHostContext } from "./layout-host.ts";
import { classesOf, cssOf, type WidgetColors } from "./widget-css.ts";

/** The id of the one tooltip that is showing. */
export const TOOLTIP_ID = "widget-tooltip";

export function isInput({ kind }: ShownWidget): boolean {
  return kind === "slider" || kind === "switch" || kind === "field";
}

function isPressable(widget: ShownWidget): boolean {
  return !isInput(widget) && (widget.choosable || widget.secondary !== undefined || widget.starts !== undefined);
}

/** A card shows its refusal itself. Any other widget shows it in its tooltip. */
export function hasTooltip({ tooltip, refusal, kind }: ShownWidget): boolean {
  return tooltip.length > 0 || (refusal !== undefined && kind !== "card");
}

export function isFocusable(widget: ShownWidget): boolean {
  return isPressable(widget) || isInput(widget) || hasTooltip(widget) || widget.kind === "tabs";
}

function wordsIn(widgets: readonly ShownWidget[]): string {
  const captions = inReadingOrder(widgets).map(captionOf);
  return captions.map((caption) => (caption ? words.phrase(caption).trim() : "")).find(Boolean) ?? "";
}

/** A name for screen readers, for a widget that may have no words. Repeats of one widget are numbered by `position`. */
export function accessibleNameOf(widget: ShownWidget, { content }: LayoutHost, position?: number): string {
  if (widget.alt) return words.phrase(widget.alt);
  const subject = widget.kind === "picture" ? widget.subject : widget.kind === "card" ? widget.picture : undefined;
  const definition = typeof subject === "string" ? content.all(agents).get(subject) : subject?.definition;
  const named = wordsIn([widget]) || (definition && words.phrase(definition.name)) || wordsIn(widget.tooltip);
  const spelt = widget.name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  return named || `${spelt} ${position ?? ""}`.trim();
}

export interface WidgetProps<Widget = ShownWidget> {
  readonly widget: Widget;
  /** The colours around the widget. */
  readonly outer: WidgetColors;
  /** The widget's place among its siblings, from 1. */
  readonly position?: number | undefined;
}

interface FrameProps extends WidgetProps {
  readonly colors: WidgetColors;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** The outermost element of a widget, which has its style. It is a button if the widget can be pressed. */
export function WidgetFrame({ widget, outer, colors, position, children, ...props }: FrameProps) {
  const host = useContext(LayoutHostContext);
  const { key, enabled, lit, starts, choosable, style } = widget;
  const common = {
    class: `widget ${props.class} ${classesOf(widget)}`,
    style: { ...cssOf(widget, colors, outer), "--index": position },
    "data-key": isFocusable(widget) ? key : undefined,
    "aria-live": style.announced ? ("polite" as const) : undefined,
    "aria-hidden": style.decorative && !inReadingOrder([widget]).some(isFocusable),
    "aria-describedby": hasTooltip(widget) ? TOOLTIP_ID : undefined,
  };
  if (isPressable(widget)) {
    const press = () => (starts ? host.actions?.play(starts) : choosable && host.actions?.choose(key));
    const name = wordsIn([widget]) && !widget.alt ? undefined : accessibleNameOf(widget, host, position);
    return (
      <button
        type="button"
        {...common}
        aria-label={name}
        aria-disabled={!enabled}
        aria-pressed={lit}
        onClick={() => enabled && press()}
      >
        {children}
      </button>
    );
  }
  // The keyboard and the gamepad must be able to reach a tooltip too.
  const reachable = hasTooltip(widget) && !isInput(widget) && host.actions;
  const isNamed = reachable || (widget.alt && !isInput(widget));
  const stop = isNamed
    ? ({
        tabIndex: reachable ? 0 : undefined,
        role: "group",
        "aria-label": accessibleNameOf(widget, host, position),
      } as const)
    : {};
  return (
    <div {...common} {...stop} aria-disabled={enabled ? undefined : true}>
      {children}
    </div>
  );
}
