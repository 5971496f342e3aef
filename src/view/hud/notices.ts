import { clamp, distance, type Point } from "../../core/point.ts";
import type { Effect } from "../../features/looks/effect.ts";
import { overlaps } from "../../levels/cells.ts";
import type { World } from "../../runtime/world.ts";
import type { Column } from "./column.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";

const FLOAT_MS = 1200;
const BANNER_MS = 2400;
const MS_PER_CHARACTER = 40;
const MOST_FLOATS = 12;
const MOST_BANNERS = 3;
const NEAR_METRES = 2;
/** The most characters of a banner in large type, and in ordinary type. */
const LONGEST = { large: 18, normal: 44 };
/**
 * Longer floating text uses the small font. If it is for this player alone it becomes a banner, so that it does not
 * cover the action.
 */
const LONGEST_FLOAT = 32;

interface Notice {
  readonly key: string;
  readonly text: string;
  readonly color: number;
  readonly since: number;
  readonly until: number;
}

interface Float extends Notice {
  readonly at: Point;
  /** The pixels by which the text has been raised to clear other text. It stays raised when the other text goes. */
  raised: number;
}

/** How far something must go up to be clear of others. */
export function riseToClear(rect: Rect, others: readonly Rect[]): number {
  let { y } = rect;
  for (const other of [...others].sort((a, b) => b.y - a.y))
    if (overlaps({ ...rect, y }, other)) y = other.y - rect.height;
  return rect.y - y;
}

/**
 * The HUD's display of effects' text, either floating at a position in the world or as a banner at the top of the
 * screen.
 */
export class Notices {
  private news: { readonly effect: Effect; readonly world: World }[] = [];
  private floats: Float[] = [];
  private banners: Notice[] = [];
  private world: World | undefined;
  private count = 0;

  /** The text's time starts at the next frame, so that a slow frame cannot use it up. */
  hear(effect: Effect, world: World): void {
    if (effect.text) this.news = [...this.news.slice(-MOST_FLOATS), { effect, world }];
  }

  update(sheet: Sheet): void {
    const { now, player } = sheet;
    if (player.world !== this.world) [this.floats, this.banners] = [[], []];
    this.world = player.world;
    for (const { effect, world } of this.news.splice(0))
      if (!effect.at || world === this.world) this.add(sheet, effect);
    this.floats = this.floats.filter(({ until }) => until > now).slice(-MOST_FLOATS);
    this.banners = this.banners.filter(({ until }) => until > now).slice(-MOST_BANNERS);
  }

  drawFloats({ pen, project, now }: Sheet, prompt: Rect | undefined): void {
    const taken = prompt ? [prompt] : [];
    for (const float of this.floats) {
      const { key, text, color, at, since } = float;
      const { x, y } = project(at, 1);
      const rise = 26 * (1 - Math.exp((since - now) / 350));
      const style = { color, size: text.length > LONGEST_FLOAT ? "small" : "normal", wrap: 560 } as const;
      const { width, height } = pen.measure(text, style);
      // Text whose anchor is on screen is kept entirely on screen.
      const isOn = x >= 0 && x <= pen.width && y >= 0;
      const left = isOn ? clamp(x - width / 2, 0, pen.width - width) : x - width / 2;
      const top = y - 22 - rise - height;
      float.raised += riseToClear({ x: left, y: top - float.raised, width, height }, taken);
      const spot = { x: left + width / 2, y: Math.max(top - float.raised, isOn ? 0 : -Infinity) };
      taken.push(pen.text(key, text, spot, { ...style, anchor: [0.5, 0] }));
    }
  }

  drawBanners(column: Column): void {
    if (this.banners.length > 0) column.skip(10);
    for (const { key, text, color } of this.banners) {
      const size = text.length > LONGEST.normal ? "small" : text.length > LONGEST.large ? "normal" : "large";
      column.text(key, text, { color, size });
    }
  }

  private add({ words, stage, now }: Sheet, { text: phrase, at, to, color }: Effect): void {
    const text = phrase && words.phrase(phrase);
    if (!text || (at && !to && !stage.canSee(at))) return;
    const isBanner = !at || (Boolean(to) && (text.length > LONGEST_FLOAT || at.tier !== stage.tier));
    const until = now + (isBanner ? BANNER_MS : FLOAT_MS) + text.length * MS_PER_CHARACTER;
    const notice = { key: `notice/${this.count++}`, text, color, since: now, until };
    if (isBanner) {
      if (!this.banners.some((other) => other.text === text)) this.banners.push(notice);
      return;
    }
    this.floats = this.floats.filter((other) => other.text !== text || distance(other.at, at) > NEAR_METRES);
    this.floats.push({ ...notice, at, raised: 0 });
  }
}
