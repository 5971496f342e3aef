// Evaluates the expressions of a layout's widgets, for the client to draw.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Phrase, Value } from "../../engine/runtime/value.ts";
import { createFrame, type ScriptFrame } from "../../engine/script/frame.ts";
import { refusalOf } from "./choice.ts";
import { acceptKey, declineKey, secondaryKey, sliderRangeOf } from "./choosing.ts";
import { LayoutExpansion, type LayoutParent, type WidgetInstance } from "./instances.ts";
import type { ShownContent, ShownQuestion, ShownWidget } from "./shown-widget.ts";
import type { Layout, Widget } from "./widget.ts";

/** The parent of a screen's outermost widgets. `key` tells the screen's layouts apart. */
export function layoutRoot(key: string, self: Agent, inputs: Value[] = []): LayoutParent {
  return { key, frame: createFrame(self, inputs) };
}

/** Evaluates one screen. */
export class LayoutEvaluator extends LayoutExpansion {
  /** Further children for containers, by the container's name. Each list is taken by the first such container. */
  readonly inserted = new Map<string, ShownWidget[]>();
  private readonly faulty = new Set<Widget>();

  showAll(layout: Layout, parent: LayoutParent): ShownWidget[] {
    return this.showEach(layout, parent, (shown) => shown);
  }

  /** As `showAll`, but gives what `finish` makes of each of the outermost widgets. */
  showEach<T>(layout: Layout, parent: LayoutParent, finish: (shown: ShownWidget, instance: WidgetInstance) => T): T[] {
    return layout.flatMap(([name, widget]) =>
      this.instancesOf(name, widget, parent).flatMap((instance) =>
        this.attempt(widget, parent, () => [finish(this.show(instance), instance)]),
      ),
    );
  }

  /** A repeated widget's fault is reported once. */
  protected override onFault(error: ScriptError, widget: Widget, { world }: ScriptFrame): void {
    if (!this.faulty.has(widget)) world.game.reportScriptError(error);
    this.faulty.add(widget);
  }

  private show(instance: WidgetInstance): ShownWidget {
    const { key, name, widget, frame } = instance;
    const { label, tooltip, secondary, starts, lit, enabled } = widget.keys;
    const refusal = refusalOf(widget.keys, frame)?.text(frame);
    const isEnabled = !refusal && (enabled?.(frame) ?? true);
    const common = {
      key,
      name,
      label: label?.(frame),
      alt: widget.keys.alt?.(frame),
      style: widget.style(frame),
      tooltip: tooltip ? this.showAll(tooltip, { key: `${key}/tooltip`, frame }) : [],
      enabled: isEnabled,
      refusal,
      choosable: widget.action !== undefined,
      secondary:
        secondary && (secondary.enabled?.(frame) ?? true)
          ? { key: secondaryKey(key), label: secondary.label(frame) }
          : undefined,
      starts,
      lit: lit?.(frame),
    };
    return Object.assign(common, this.contentOf(instance));
  }

  private contentOf(instance: WidgetInstance): ShownContent {
    const { widget, frame } = instance;
    const { kind, keys } = widget;
    const image = () => keys.image?.(frame) ?? undefined;
    const picture = () => keys.picture?.(frame) ?? undefined;
    switch (kind) {
      case "text":
      case "button":
        return { kind, text: keys[kind]?.(frame) as Phrase };
      case "image":
        return { kind, image: image() };
      case "bar":
        return { kind, share: keys.bar?.(frame) ?? 0, compared: keys.compared?.(frame) };
      case "picture":
        return { kind, subject: picture(), spin: keys.spin?.(frame) ?? 0, clip: keys.clip };
      case "outline":
        return { kind, level: keys.outline?.level?.(frame) ?? undefined, seed: keys.outline?.seed?.(frame) ?? 1 };
      case "slider":
        return { kind, value: keys.slider?.(frame) ?? 0, ...sliderRangeOf(instance) };
      case "switch":
        return { kind, value: keys.switch?.(frame) ?? false };
      case "field":
        return { kind, value: keys.field?.(frame) ?? "", maxLength: keys.max_length as number };
      case "card": {
        const [value, detail] = [keys.value?.(frame), keys.detail?.(frame)];
        return { kind, children: this.showChildren(instance), image: image(), picture: picture(), value, detail };
      }
      case "grid":
        return {
          kind,
          children: this.showChildren(instance),
          columns: keys.columns && Math.round(keys.columns(frame)),
        };
      default:
        return { kind, children: this.showChildren(instance) };
    }
  }

  private showChildren(instance: WidgetInstance): ShownWidget[] {
    const more = this.inserted.get(instance.name) ?? [];
    this.inserted.delete(instance.name);
    return [...this.showAll(instance.widget.children, instance), ...more];
  }
}

export function questionOf({ key, widget: { keys }, frame }: WidgetInstance): ShownQuestion | undefined {
  if (!keys.confirm) return undefined;
  const { question, detail, decline, accept = keys.button ?? keys.label ?? keys.text ?? question } = keys.confirm;
  return {
    about: key,
    question: question(frame),
    detail: detail(frame),
    decline: { key: declineKey(key), label: decline(frame) },
    accept: { key: acceptKey(key), label: accept(frame) },
  };
}
