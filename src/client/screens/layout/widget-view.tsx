// Draws evaluated widgets as HTML. Words from content are only ever text nodes and attribute values.
import { Component, type ComponentChildren, type ComponentProps } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { Phrase } from "../../../engine/runtime/value.ts";
import { images } from "../../../features/images/index.ts";
import { LevelOutline } from "../../../features/levels/view/maps/level-outline.tsx";
import type { ShownCard, ShownWidget } from "../../../features/screens/shown-widget.ts";
import { pageAssets } from "../../assets/asset-store.ts";
import { words } from "../../i18n/page-language.ts";
import { Picture } from "../../widgets/picture.tsx";
import { LayoutHostContext } from "./layout-host.ts";
import { isUnchanged } from "./unchanged.ts";
import { colorsOf, type WidgetColors } from "./widget-css.ts";
import { accessibleNameOf, isInput, WidgetFrame, type WidgetProps } from "./widget-frame.tsx";
import { FieldWidget, SliderWidget, SwitchWidget } from "./widget-inputs.tsx";

const PICTURE_PIXELS = { plain: 44, centred: 88 };
const OUTLINE_PIXELS = { width: 240, height: 140 };

const said = (phrase: Phrase | undefined) => phrase && words.phrase(phrase);

interface ListProps {
  readonly widgets: readonly ShownWidget[];
  readonly outer: WidgetColors;
}

/** A widget that is drawn again only when it has changed, so that a large grid costs little while it stands still. */
class MemoizedWidget extends Component<WidgetProps> {
  override shouldComponentUpdate(next: WidgetProps): boolean {
    return !isUnchanged(this.props, next);
  }

  override render() {
    return <WidgetView {...this.props} />;
  }
}

export function WidgetList({ widgets, outer }: ListProps) {
  return (
    <>
      {widgets.map((widget, index) => (
        <MemoizedWidget key={widget.key} widget={widget} outer={outer} position={index + 1} />
      ))}
    </>
  );
}

/** One of the `images`. It has its size before its file has arrived, so that the layout does not jump. */
export function ImageView({ id }: { readonly id: string | undefined }) {
  const image = useContext(LayoutHostContext)
    .content.all(images)
    .get(id ?? "");
  if (!image) return null;
  const { file, width, height, smooth } = image;
  const url = pageAssets.url(file);
  const style = { imageRendering: smooth ? "auto" : "pixelated", visibility: url ? undefined : "hidden" };
  return <img src={url} alt="" width={width} height={height} style={style} draggable={false} />;
}

function PictureView(props: Omit<ComponentProps<typeof Picture>, "content" | "player">) {
  const { content, player } = useContext(LayoutHostContext);
  return <Picture {...props} content={content} player={player} />;
}

/** What is inside a card, or inside a line of a menu's list. */
export function CardContent({ widget, outer }: WidgetProps<ShownCard>) {
  const { picture, image, label, value, detail, refusal, children, style } = widget;
  const size = PICTURE_PIXELS[style.align === "center" ? "centred" : "plain"];
  return (
    <>
      {picture && <PictureView subject={picture} size={size} />}
      {image && (
        <span class="icon" style={{ width: `${size}px`, height: `${size}px` }}>
          <ImageView id={image} />
        </span>
      )}
      <span class="card-words">
        {(label || value) && (
          <span class="head">
            <span>{said(label)}</span>
            {value && <span class="leader" />}
            {value && <span class="value">{said(value)}</span>}
          </span>
        )}
        {(refusal || detail) && (
          <span class="small">
            {refusal && <span class="refusal">{said(refusal)} </span>}
            {said(detail)}
          </span>
        )}
        <WidgetList widgets={children} outer={outer} />
      </span>
    </>
  );
}

/** Which tab is open is the player's own affair, so the game never hears of it. */
function Tabs({ widgets, outer }: ListProps) {
  const host = useContext(LayoutHostContext);
  const [chosen, choose] = useState<string>();
  const id = useId();
  const open = widgets.find(({ key }) => key === chosen) ?? widgets[0];
  if (!open) return null;
  return (
    <>
      <div role="tablist">
        {widgets.map((tab, index) => (
          <button
            type="button"
            role="tab"
            key={tab.key}
            id={tab === open ? id : undefined}
            aria-selected={tab === open}
            onClick={() => choose(tab.key)}
          >
            {accessibleNameOf(tab, host, index + 1)}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id}>
        <WidgetView key={open.key} widget={"children" in open ? { ...open, label: undefined } : open} outer={outer} />
      </div>
    </>
  );
}

function Bar({ widget }: { readonly widget: Extract<ShownWidget, { kind: "bar" }> }) {
  const host = useContext(LayoutHostContext);
  const { share, compared = share } = widget;
  const percent = (part: number) => `${100 * part}%`;
  const style = { "--kept": percent(Math.min(share, compared)), "--changed": percent(Math.max(share, compared)) };
  return (
    <span
      class={share < compared ? "meter loss" : "meter"}
      role="img"
      aria-label={`${accessibleNameOf(widget, host)}: ${Math.round(100 * share)}%`}
      style={style}
    />
  );
}

function contentOf(widget: ShownWidget, colors: WidgetColors): ComponentChildren {
  const { width, height } = widget.style;
  const label = said(widget.label);
  const heading = label && <span class="heading">{label}</span>;
  switch (widget.kind) {
    case "text":
    case "button":
      return [heading, <span key="words">{said(widget.text)}</span>];
    case "image":
      return <ImageView id={widget.image} />;
    case "bar":
      return [heading, <Bar key="bar" widget={widget} />];
    case "picture": {
      const size = Math.min(width ?? height ?? PICTURE_PIXELS.plain, height ?? Infinity);
      return <PictureView subject={widget.subject} size={size} spin={widget.spin} clip={widget.clip} />;
    }
    case "outline": {
      const size = { width: width ?? OUTLINE_PIXELS.width, height: height ?? OUTLINE_PIXELS.height };
      return [heading, <LevelOutline key="plan" level={widget.level} seed={widget.seed} size={size} />];
    }
    case "slider":
      return <SliderWidget widget={widget} />;
    case "switch":
      return <SwitchWidget widget={widget} />;
    case "field":
      return <FieldWidget widget={widget} />;
    case "card":
      return <CardContent widget={widget} outer={colors} />;
    case "tabs":
      return [heading, <Tabs key="tabs" widgets={widget.children} outer={colors} />];
    default:
      return [
        heading,
        <span key="children" class={widget.kind === "grid" && !widget.columns ? "children fitted" : "children"}>
          <WidgetList widgets={widget.children} outer={colors} />
        </span>,
      ];
  }
}

function WidgetView({ widget, outer, position }: WidgetProps) {
  const colors = colorsOf(widget, outer);
  const content = contentOf(widget, colors);
  return (
    <WidgetFrame widget={widget} outer={outer} colors={colors} position={position} class={`w-${widget.kind}`}>
      {isInput(widget) ? <fieldset disabled={!widget.enabled}>{content}</fieldset> : content}
    </WidgetFrame>
  );
}
