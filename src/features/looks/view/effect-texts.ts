import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { overlaps, type Rect } from "../../../engine/core/cell-geometry.ts";
import { clamp, distance, type Point } from "../../../engine/core/point.ts";
import type { World } from "../../../engine/runtime/world.ts";
import type { Effect } from "../effect.ts";

const FLOAT_MS = 1200;
const BANNER_MS = 2400;
const MS_PER_CHARACTER = 40;
const MAX_FLOATS = 12;
const MAX_BANNERS = 3;
const NEAR_METRES = 2;
/** The most characters of a banner in large type, and in ordinary type. */
const MAX_BANNER_CHARACTERS = { large: 18, normal: 44 };
/**
 * Longer floating text uses the small font. If it is for this player alone it becomes a banner, so that it does not
 * cover the action.
 */
const MAX_FLOAT_CHARACTERS = 32;

interface TimedText {
  readonly key: string;
  readonly text: string;
  readonly color: number;
  readonly since: number;
  readonly until: number;
}

interface FloatingText extends TimedText {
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
export class EffectTexts {
  private pending: { readonly effect: Effect; readonly world: World }[] = [];
  private floats: FloatingText[] = [];
  private banners: TimedText[] = [];
  private world: World | undefined;
  private count = 0;

  /** The text's time starts at the next frame, so that a slow frame cannot use it up. */
  onEffect(effect: Effect, world: World): void {
    if (effect.text) this.pending = [...this.pending.slice(-MAX_FLOATS), { effect, world }];
  }

  update(context: HudContext): void {
    const { now, player } = context;
    if (player.world !== this.world) [this.floats, this.banners] = [[], []];
    this.world = player.world;
    for (const { effect, world } of this.pending.splice(0))
      if (!effect.at || world === this.world) this.add(context, effect);
    this.floats = this.floats.filter(({ until }) => until > now).slice(-MAX_FLOATS);
    this.banners = this.banners.filter(({ until }) => until > now).slice(-MAX_BANNERS);
  }

  drawFloats({ canvas, project, now, prompt }: HudContext): void {
    const occupied = prompt ? [prompt.rect] : [];
    for (const float of this.floats) {
      const { key, text, color, at, since } = float;
      const { x, y } = project(at, 1);
      const rise = 26 * (1 - Math.exp((since - now) / 350));
      const style = { color, size: text.length > MAX_FLOAT_CHARACTERS ? "small" : "normal", wrap: 560 } as const;
      const { width, height } = canvas.measure(text, style);
      // Text whose anchor is on screen is kept entirely on screen.
      const isOn = x >= 0 && x <= canvas.width && y >= 0;
      const left = isOn ? clamp(x - width / 2, 0, canvas.width - width) : x - width / 2;
      const top = y - 22 - rise - height;
      float.raised += riseToClear({ x: left, y: top - float.raised, width, height }, occupied);
      const spot = { x: left + width / 2, y: Math.max(top - float.raised, isOn ? 0 : -Infinity) };
      occupied.push(canvas.text(key, text, spot, { ...style, anchor: [0.5, 0] }));
    }
  }

  drawBanners(column: HudColumn): void {
    if (this.banners.length > 0) column.skip(10);
    for (const { key, text, color } of this.banners) {
      const size =
        text.length > MAX_BANNER_CHARACTERS.normal
          ? "small"
          : text.length > MAX_BANNER_CHARACTERS.large
            ? "normal"
            : "large";
      column.text(key, text, { color, size });
    }
  }

  private add({ words, renderer, now }: HudContext, { text: phrase, at, to, color }: Effect): void {
    const text = phrase && words.phrase(phrase);
    if (!text || (at && !to && !renderer.canSee(at))) return;
    const isBanner = !at || (Boolean(to) && (text.length > MAX_FLOAT_CHARACTERS || at.tier !== renderer.tier));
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
