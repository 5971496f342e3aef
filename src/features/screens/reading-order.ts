// Reads evaluated widgets as a sequence, for tests and for the accessible names of widgets.
import type { Phrase } from "../../engine/runtime/value.ts";
import type { ShownWidget } from "./shown-widget.ts";

/** The widgets and all that are inside them, in the order in which they are read. Tooltips are left out. */
export function inReadingOrder(widgets: readonly ShownWidget[]): ShownWidget[] {
  return widgets.flatMap((widget) => [widget, ...("children" in widget ? inReadingOrder(widget.children) : [])]);
}

/** The words that a widget is known by. One that can be pressed and has none is known by the first words inside it. */
export function captionOf(widget: ShownWidget): Phrase | undefined {
  const own = widget.label ?? ("text" in widget ? widget.text : undefined);
  return (
    own ?? (widget.choosable && "children" in widget ? widget.children.map(firstWordsIn).find(Boolean) : undefined)
  );
}

function firstWordsIn(widget: ShownWidget): Phrase | undefined {
  return inReadingOrder([widget]).map(captionOf).find(Boolean);
}
