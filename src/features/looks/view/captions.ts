import { spatialMixOf } from "../../../client/audio/spatial-audio.ts";
import { HudColor } from "../../../client/hud/colors.ts";
import { screenBearing } from "../../../client/hud/geometry.ts";
import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import type { Phrase } from "../../../engine/runtime/value.ts";
import { listeningPositionOf } from "../../camera/index.ts";
import type { Effect } from "../effect.ts";
import { sounds } from "../sounds.ts";

const CAPTION_MS = 3000;
const MAX_CAPTIONS = 4;
const MIN_GAIN = 0.05;
/** A sound that is nearer than this gets no arrow. */
const NEAR_METRES = 1;
const [ARROW, PADDING] = [26, 6];

interface Caption {
  readonly phrase: Phrase;
  readonly at: Point | undefined;
  since?: number;
}

/** The HUD's captions for sounds that the player could hear, each with an arrow towards its source. */
export class Captions {
  /** Captions are keyed by sound, so that a burst of fire is one line that stays in place. */
  private readonly shown = new Map<string, Caption>();

  /** No caption appears for inaudible sounds, or for sounds made by the player's own items. */
  onEffect(player: Agent, { sound, at, to, source }: Effect): void {
    const phrase = sound && player.world.game.content.all(sounds).get(sound)?.caption;
    if (!sound || !phrase || (source !== player && outermostHolder(source) === player)) return;
    const ears = listeningPositionOf(player);
    if (at && ears && !to && spatialMixOf(player.world, ears, 0, at).gain < MIN_GAIN) return;
    this.shown.set(sound, { phrase, at: to ? undefined : at });
    for (const old of [...this.shown.keys()].slice(0, -MAX_CAPTIONS)) this.shown.delete(old);
  }

  draw(context: HudContext, column: HudColumn): void {
    const { canvas, words, now, player } = context;
    const ears = listeningPositionOf(player);
    const style = { size: "small", plain: true, wrap: 260 } as const;
    for (const [sound, caption] of this.shown) {
      caption.since ??= now;
      if (now - caption.since > CAPTION_MS) {
        this.shown.delete(sound);
        continue;
      }
      const [key, text, { at }] = [`caption/${sound}`, words.phrase(caption.phrase), caption];
      const { width, height } = canvas.measure(text, style);
      const plate = canvas.box(
        `${key}/plate`,
        column.allocate(width + ARROW + 2 * PADDING, height + PADDING),
        HudColor.dark,
        "veil",
      );
      canvas.text(key, text, { x: plate.x + PADDING, y: plate.y + PADDING / 2 }, style);
      if (!at || !ears || distance(at, ears) < NEAR_METRES) continue;
      const middle = { x: plate.x + plate.width - ARROW / 2, y: plate.y + plate.height / 2 };
      canvas.pointer(`${key}/way`, "arrow", middle, screenBearing(context, ears, at), {
        color: HudColor.gold,
        small: true,
      });
    }
  }
}
