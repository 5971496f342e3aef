import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inReadingOrder } from "../../../features/screens/reading-order.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { words } from "../../i18n/page-language.ts";
import { RIGHT_CLICK } from "../../input/bindings.ts";
import { focusablesIn, isSecondaryKey, RIGHT_BUTTON } from "../../widgets/focus.ts";
import { type LayoutHost, LayoutHostContext } from "./layout-host.ts";
import { DEFAULT_COLORS } from "./widget-css.ts";
import { hasTooltip, TOOLTIP_ID } from "./widget-frame.tsx";
import { WidgetList } from "./widget-view.tsx";

interface LayoutAreaProps {
  readonly host: LayoutHost;
  /** The widgets that are drawn first. */
  readonly widgets: readonly ShownWidget[];
  /** The widgets that `children` draw. */
  readonly others?: readonly ShownWidget[];
  readonly children?: ComponentChildren;
}

function keyAround({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>("[data-key]")?.dataset.key;
}

function Tooltip({ widget: { refusal, kind, tooltip } }: { readonly widget: ShownWidget }) {
  return (
    <div id={TOOLTIP_ID} role="tooltip" class="widget-tooltip">
      {refusal && kind !== "card" && <span class="refusal">{words.phrase(refusal)}</span>}
      <WidgetList widgets={tooltip} outer={DEFAULT_COLORS} />
    </div>
  );
}

function SecondaryHint({ secondary }: Pick<ShownWidget, "secondary">) {
  return (
    <div class="secondary-hint small" style={{ visibility: secondary ? undefined : "hidden" }}>
      <kbd class="for-keys">{words.say(`key-${RIGHT_CLICK}`)}</kbd>
      <kbd class="for-keys">{words.say("menu-secondary-key")}</kbd>
      <kbd class="for-pad">{words.say("key-PadX")}</kbd>
      {secondary && words.phrase(secondary.label)}
    </div>
  );
}

/** The scrolling part of a screen that holds widgets. It shows the focused widget's tooltip, and runs second actions. */
export function LayoutArea({ host, widgets, others = [], children }: LayoutAreaProps) {
  const area = useRef<HTMLDivElement>(null);
  const [focusedKey, setFocusedKey] = useState<string>();
  // A new value of the context would draw every widget again.
  const { content, player, actions } = host;
  const steadyHost = useMemo(() => ({ content, player, actions }), [content, player, actions]);
  const all = inReadingOrder([...widgets, ...others]);
  const find = (key: string | undefined) => all.find((widget) => widget.key === key);
  const focused = find(focusedKey);
  // Once a right click has had a use here, one that misses must not close the screen.
  const usesSecondary = useRef(false);
  usesSecondary.current ||= all.some(({ secondary }) => secondary);

  useLayoutEffect(() => {
    const element = area.current;
    // Text that overflows can be scrolled by keys only if it can take the focus.
    if (element && focusablesIn(element).length === 0 && element.scrollHeight > element.clientHeight)
      element.tabIndex = 0;
  });

  const runSecondary = (event: Event) => {
    const secondary = find(keyAround(event))?.secondary;
    if (!secondary) return;
    event.preventDefault();
    host.actions?.choose(secondary.key);
  };
  const listeners = {
    onFocusIn: (event: FocusEvent) => setFocusedKey(keyAround(event)),
    onFocusOut: () => setFocusedKey(undefined),
    onKeyDown: (event: KeyboardEvent) => isSecondaryKey(event) && !event.repeat && runSecondary(event),
    onMouseDown(event: MouseEvent) {
      if (event.button !== RIGHT_BUTTON || !usesSecondary.current) return;
      event.stopPropagation();
      runSecondary(event);
    },
  };
  return (
    <LayoutHostContext.Provider value={steadyHost}>
      <div ref={area} class="rows layout" {...listeners}>
        <WidgetList widgets={widgets} outer={DEFAULT_COLORS} />
        {children}
      </div>
      {usesSecondary.current && <SecondaryHint secondary={focused?.secondary} />}
      {focused && hasTooltip(focused) && <Tooltip widget={focused} />}
    </LayoutHostContext.Provider>
  );
}
