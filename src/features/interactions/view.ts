// The prompt that says what the interact key would do now.

import type { FeatureView } from "../../client/feature-view.ts";
import { drawBar, drawKeycap, keycapWidth } from "../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../client/hud/colors.ts";
import type { HudContext } from "../../client/hud/hud-context.ts";
import { HudDepth, type HudLayer, WORLD_MODES } from "../../client/hud/hud-elements.ts";
import type { Localizer } from "../../client/i18n/localizer.ts";
import { overlaps, type Rect } from "../../engine/core/cell-geometry.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { currentOffer, pilot } from "../controls/pilot.ts";
import { detailsOf } from "../looks/details.ts";
import type { InteractionOffer } from "./index.ts";

const PADDING = 8;
const BELOW = 30;

interface InteractionPrompt {
  readonly offer: InteractionOffer;
  readonly text: string;
  /** From 0 to 1, for work that takes time. */
  readonly progress: number | undefined;
}

function promptFor(player: Agent, words: Localizer): InteractionPrompt | undefined {
  const read = (): InteractionPrompt | undefined => {
    const work = player.get(pilot)?.state.work;
    const offer = currentOffer(player);
    if (!offer) return undefined;
    const label = words.phrase(offer.label());
    const isItem = offer.purpose === "take" || offer.purpose === "full";
    const item = [label, ...detailsOf(offer.target).map((detail) => words.phrase(detail))].join(", ");
    const text = isItem ? words.say(`prompt-${offer.purpose}`, { item }) : label;
    return { offer, text, progress: offer.holdTicks > 1 ? (work?.ticks ?? 0) / offer.holdTicks : undefined };
  };
  return readWithoutEffects(player.world, read, undefined);
}

function drawPrompt(context: HudContext, { offer, text, progress }: InteractionPrompt): void {
  const { canvas, renderer, player, words, keys } = context;
  const [at, own] = [offer.target, player].map((agent) => renderer.placeOf(agent) ?? livePositionOf(agent));
  if (!at || !own) return;
  const key = `prompt/${offer.target.id}/${offer.key}`;
  const refused = offer.purpose === "full";
  const style = { color: refused ? HudColor.bad : HudColor.text, plain: true, wrap: 420 };
  const hint = { size: "small", color: HudColor.quiet, plain: true } as const;
  const [cap, hold] = [keys.keyFor("interact"), words.say("prompt-hold")];
  const size = canvas.measure(text, style);
  const holdWidth = progress === undefined ? 0 : canvas.measure(hold, hint).width + 6;
  const capWidth = refused ? 0 : keycapWidth(canvas, cap) + PADDING;
  const width = holdWidth + capWidth + size.width + 2 * PADDING;
  const height = size.height + PADDING + (progress === undefined ? 0 : 8);

  // The prompt goes on the side of the target that is away from the player, so that it hides neither.
  const underCrosshair = renderer.firstPerson && { x: canvas.width / 2, y: canvas.height / 2 };
  const [foot, head] = [underCrosshair || context.project(at, 0), context.project(at, 1)];
  const above = !underCrosshair && context.project(own, 0).y > foot.y + BELOW / 2;
  const plateOn = (isAbove: boolean) => ({
    x: foot.x - width / 2,
    y: isAbove ? head.y - BELOW - height : foot.y + BELOW,
    width,
    height,
  });
  // It changes sides if that keeps it off a panel, such as a line of dialogue.
  const isClear = (rect: Rect) => !context.occupied.some((other) => overlaps(other, rect));
  const place = [plateOn(above), plateOn(!above)].find(isClear) ?? plateOn(above);
  const plate = canvas.box(`${key}/plate`, place, HudColor.dark, "glass");
  context.occupied.push(plate);
  context.prompt = { target: offer.target, rect: plate };
  const [x, y] = [plate.x + PADDING, plate.y + PADDING / 2];
  if (!refused) drawKeycap(canvas, `${key}/key`, cap, { x: x + holdWidth, y: y + 2 }, HudColor.accent);
  canvas.text(key, text, { x: x + holdWidth + capWidth, y }, style);
  if (progress === undefined) return;
  canvas.text(`${key}/hold`, hold, { x, y: y + 3 }, hint);
  drawBar(
    canvas,
    key,
    { x, y: plate.y + height - 9, width: width - 2 * PADDING, height: 4 },
    progress,
    HudColor.accent,
  );
}

export const interactionsView: FeatureView = {
  hud() {
    let prompt: InteractionPrompt | undefined;
    const layer: HudLayer = {
      order: HudDepth.prompt,
      modes: WORLD_MODES,
      read({ renderer, player, words }) {
        prompt = renderer.isSteered ? promptFor(player, words) : undefined;
      },
      draw: (context) => prompt && drawPrompt(context, prompt),
    };
    return { layers: [layer] };
  },
};
