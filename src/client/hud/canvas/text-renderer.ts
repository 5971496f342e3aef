import { toCssColor } from "../../../engine/core/color.ts";
import { FALLBACK_FONT, FONTS } from "../../i18n/fonts.ts";
import { RecentCache } from "../../render/recent-cache.ts";
import { OUTLINE_COLOR } from "./bitmap.ts";
import { ATLAS_SIZE, type HudImage } from "./hud-image.ts";

/** Text from a mod could otherwise fill the screen. */
const MAX_CHARACTERS = 400;
const OUTLINE_WIDTH = 4;
const TEXT_CACHE_SIZE = 300;
const MAX_VERSIONS = 12;

export interface TextLayoutOptions {
  readonly font: keyof typeof FONTS;
  /** The wrapping width in pixels. A longer word sticks out. */
  readonly wrap: number;
  readonly lines: number;
  readonly outlined: boolean;
  /** The alignment of the lines: 0 is left, 0.5 is centred and 1 is right. */
  readonly align: number;
}

/** Each line keeps the space that it was broken at. */
export function wrapLines(text: string, wrap: number, widthOf: (text: string) => number): string[] {
  return text.split(/\r\n|\r|\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of paragraph.split(/(?<= )/)) {
      if (line && widthOf(line + word) > wrap) {
        lines.push(line);
        line = "";
      }
      line += word;
    }
    return [...lines, line];
  });
}

function sameOptions(a: TextLayoutOptions, b: TextLayoutOptions): boolean {
  const isSameShape = a.wrap === b.wrap && a.lines === b.lines && a.align === b.align;
  return isSameShape && a.font === b.font && a.outlined === b.outlined;
}

function contextFor(font: TextLayoutOptions["font"]): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: ATLAS_SIZE.width,
    height: ATLAS_SIZE.height / 4,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.font = `${FONTS[font].size}px "${FONTS[font].family}", "${FALLBACK_FONT}", sans-serif`;
  context.fillStyle = "#fff";
  context.strokeStyle = toCssColor(OUTLINE_COLOR);
  context.lineWidth = OUTLINE_WIDTH;
  context.lineJoin = "round";
  context.lineCap = "round";
  return context;
}

/**
 * An image of text that is rasterised only when its pixels are needed, because much text is measured and never shown.
 */
class TextImage implements HudImage {
  readonly width: number;
  readonly height: number;
  private readonly lines: readonly { readonly text: string; readonly width: number }[];
  private drawn: ImageData | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    text: string,
    readonly options: TextLayoutOptions,
  ) {
    const { ascent, descent } = FONTS[options.font];
    const rim = options.outlined ? OUTLINE_WIDTH : 0;
    const widthOf = (part: string) => context.measureText(part).width;
    this.lines = wrapLines(text.slice(0, MAX_CHARACTERS), options.wrap, widthOf)
      .slice(0, options.lines)
      .map((line) => ({ text: line, width: Math.ceil(widthOf(line) + rim) }));
    this.width = Math.min(context.canvas.width, Math.max(...this.lines.map(({ width }) => width)));
    this.height = Math.min(context.canvas.height, this.lines.length * (ascent + descent) + rim);
  }

  get pixels(): ImageData {
    this.drawn ??= this.draw();
    return this.drawn;
  }

  private draw(): ImageData {
    const { context, width, height } = this;
    const { font, outlined, align } = this.options;
    const { ascent, descent } = FONTS[font];
    const inset = outlined ? OUTLINE_WIDTH / 2 : 0;
    context.clearRect(0, 0, width, height);
    for (const [index, line] of this.lines.entries()) {
      const x = inset + Math.round((width - line.width) * align);
      const y = inset + ascent + index * (ascent + descent);
      if (outlined) context.strokeText(line.text, x, y);
      context.fillText(line.text, x, y);
    }
    return context.getImageData(0, 0, Math.max(1, width), height);
  }
}

/** A cached renderer of text to white images, which are tinted when they are drawn. */
export class TextRenderer {
  private readonly contexts = { small: contextFor("small"), normal: contextFor("normal") };
  private readonly cache = new RecentCache<TextImage[]>(TEXT_CACHE_SIZE);

  render(text: string, options: TextLayoutOptions): HudImage {
    const versions = this.cache.get(text, () => []);
    const known = versions.find((version) => sameOptions(version.options, options));
    if (known) return known;
    const image = new TextImage(this.contexts[options.font], text, options);
    // Dragging the window's edge gives new options in every frame.
    versions.splice(0, versions.length - MAX_VERSIONS);
    versions.push(image);
    return image;
  }
}
