// A layout with its expressions evaluated: the plain data from which the client draws a menu, a panel or a part of the HUD.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase } from "../../engine/runtime/value.ts";

export const ALIGNMENTS = ["start", "center", "end", "stretch"] as const;
export const TEXT_SIZES = ["small", "normal", "large", "huge"] as const;

/** How a widget looks. Lengths are in pixels at the normal size of the interface. */
export interface WidgetStyle {
  /** The colour of text or of a bar. Text inside a container takes the container's. */
  readonly color?: number | undefined;
  readonly background?: number | undefined;
  readonly border?: number | undefined;
  readonly size?: (typeof TEXT_SIZES)[number] | undefined;
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** The widget's share of the spare room in its row or column. */
  readonly grow?: number | undefined;
  readonly gap?: number | undefined;
  readonly padding?: number | undefined;
  /** Where a container's children, or a text's words, lie from left to right. */
  readonly align?: (typeof ALIGNMENTS)[number] | undefined;
  /** Whether the widget is drawn as a circle or a pill. */
  readonly round?: boolean | undefined;
  readonly decorative?: boolean | undefined;
  readonly announced?: boolean | undefined;
  readonly opacity?: number | undefined;
  /** The pixels by which the widget is moved to the right and down. A stack's children start at its centre. */
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  /** The degrees by which the widget is turned clockwise about its centre. */
  readonly angle?: number | undefined;
  /** The seconds that a change of place, angle, opacity or colour takes. The movement slows towards its end. */
  readonly ease?: number | undefined;
  /** In a grid, the number of columns and rows that the widget covers. */
  readonly spanColumns?: number | undefined;
  readonly spanRows?: number | undefined;
}

interface ShownBase {
  /** Unique within the screen, and the same for as long as the widget shows the same thing. Commands name it. */
  readonly key: string;
  /** The widget's name in YAML. */
  readonly name: string;
  /** The heading of a container, a card or a tab, or the name of a bar or an input. */
  readonly label: Phrase | undefined;
  /** What a screen reader says in place of its words. */
  readonly alt: Phrase | undefined;
  readonly style: WidgetStyle;
  /** What is shown while the widget has the pointer or the focus. Nothing in it can be chosen. */
  readonly tooltip: readonly ShownWidget[];
  /** Whether it has a `do`. It is then pressed like a button, unless it is an input, which sends its new value. */
  readonly choosable: boolean;
  /** While this is false, it is greyed and cannot be chosen. */
  readonly enabled: boolean;
  /** Why it cannot be chosen now. */
  readonly refusal: Phrase | undefined;
  /** A second thing that can be done now, by the right mouse button, a key or a gamepad button. */
  readonly secondary: { readonly key: string; readonly label: Phrase } | undefined;
  /** On the title screen, the full name of the mode that pressing the widget starts. */
  readonly starts: string | undefined;
  /** Whether it is marked as the one in use. Undefined if it is never marked. */
  readonly lit: boolean | undefined;
}

/** An agent, or the full name of an agent's definition. */
export type PictureSubject = Agent | string;

/** The part of a shown widget that depends on its kind. */
export type ShownContent =
  /** A stack draws its children over each other, and cuts off what lies outside it. Each child of `tabs` is a tab. */
  | { readonly kind: "row" | "column" | "stack" | "tabs"; readonly children: readonly ShownWidget[] }
  /** With no `columns`, a grid has as many as fit. */
  | { readonly kind: "grid"; readonly children: readonly ShownWidget[]; readonly columns: number | undefined }
  /** A framed column, which has its picture, label, value and detail above its children. `color` is that of its value. */
  | {
      readonly kind: "card";
      readonly children: readonly ShownWidget[];
      readonly picture: PictureSubject | undefined;
      readonly image: string | undefined;
      readonly value: Phrase | undefined;
      readonly detail: Phrase | undefined;
    }
  | { readonly kind: "text" | "button"; readonly text: Phrase }
  /** `image` is a full name in the section `images`. */
  | { readonly kind: "image"; readonly image: string | undefined }
  /** `share` is from 0 to 1. `compared` is another share, and the difference is drawn as a gain or a loss against it. */
  | { readonly kind: "bar"; readonly share: number; readonly compared: number | undefined }
  /** `spin` is in degrees a second. `clip` is a full name in the section `clips`. */
  | {
      readonly kind: "picture";
      readonly subject: PictureSubject | undefined;
      readonly spin: number;
      readonly clip: string | undefined;
    }
  /** The floor plan of a level, by its full name and seed. With no `level`, it is what the player knows of this one. */
  | { readonly kind: "outline"; readonly level: string | undefined; readonly seed: number }
  | {
      readonly kind: "slider";
      readonly value: number;
      readonly min: number;
      readonly max: number;
      readonly step: number;
    }
  | { readonly kind: "switch"; readonly value: boolean }
  | { readonly kind: "field"; readonly value: string; readonly maxLength: number };

export type ShownWidget = ShownBase & ShownContent;
export type ShownCard = Extract<ShownWidget, { kind: "card" }>;

/** A question that the player must answer before a choice runs. */
export interface ShownQuestion {
  /** The key of the widget that asks. */
  readonly about: string;
  readonly question: Phrase;
  readonly detail: Phrase;
  /** The answer that changes nothing, which has the focus. */
  readonly decline: { readonly key: string; readonly label: Phrase };
  readonly accept: { readonly key: string; readonly label: Phrase };
}
