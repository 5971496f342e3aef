// The prompt that says what the interact key would do now.
import { currentOffer, pilot } from "../../features/controls/pilot.ts";
import type { Offer } from "../../features/interactions/index.ts";
import { detailsOf } from "../../features/looks/details.ts";
import type { Agent } from "../../runtime/agent.ts";
import { peek } from "../../script/frame.ts";
import { whereIs } from "../../space/position.ts";
import type { Words } from "../text/words.ts";
import { Ink } from "./ink.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { drawBar, drawKeycap, keycapWidth } from "./widgets.ts";

const PADDING = 8;
const BELOW = 30;

export interface Prompt {
  readonly offer: Offer;
  readonly text: string;
  /** From 0 to 1, for work that takes time. */
  readonly progress: number | undefined;
}

export function promptFor(player: Agent, words: Words): Prompt | undefined {
  const read = (): Prompt | undefined => {
    const work = player.get(pilot)?.state.work;
    const offer = currentOffer(player);
    if (!offer) return undefined;
    const label = words.phrase(offer.label());
    const isItem = offer.purpose === "take" || offer.purpose === "full";
    const item = [label, ...detailsOf(offer.target).map((detail) => words.phrase(detail))].join(", ");
    const text = isItem ? words.say(`prompt-${offer.purpose}`, { item }) : label;
    return { offer, text, progress: offer.holdTicks > 1 ? (work?.ticks ?? 0) / offer.holdTicks : undefined };
  };
  return peek(player.world, read, undefined);
}

/** Returns the rectangle that the prompt occupies. */
export function drawPrompt(sheet: Sheet, { offer, text, progress }: Prompt): Rect | undefined {
  const { pen, stage, player, words, keys } = sheet;
  const [at, own] = [offer.target, player].map((agent) => stage.placeOf(agent) ?? whereIs(agent));
  if (!at || !own) return undefined;
  const key = `prompt/${offer.target.id}/${offer.key}`;
  const refused = offer.purpose === "full";
  const style = { color: refused ? Ink.bad : Ink.text, plain: true, wrap: 420 };
  const hint = { size: "small", color: Ink.quiet, plain: true } as const;
  const [cap, hold] = [keys.keyFor("interact"), words.say("prompt-hold")];
  const size = pen.measure(text, style);
  const holdWidth = progress === undefined ? 0 : pen.measure(hold, hint).width + 6;
  const capWidth = refused ? 0 : keycapWidth(pen, cap) + PADDING;
  const width = holdWidth + capWidth + size.width + 2 * PADDING;
  const height = size.height + PADDING + (progress === undefined ? 0 : 8);

  // The prompt goes on the side of the target that is away from the player, so that it hides neither.
  const underCrosshair = stage.firstPerson && { x: pen.width / 2, y: pen.height / 2 };
  const [foot, head] = [underCrosshair || sheet.project(at, 0), sheet.project(at, 1)];
  const above = !underCrosshair && sheet.project(own, 0).y > foot.y + BELOW / 2;
  const top = above ? head.y - BELOW - height : foot.y + BELOW;
  const plate = pen.box(`${key}/plate`, { x: foot.x - width / 2, y: top, width, height }, Ink.dark, "glass");
  sheet.taken.push(plate);
  const [x, y] = [plate.x + PADDING, plate.y + PADDING / 2];
  if (!refused) drawKeycap(pen, `${key}/key`, cap, { x: x + holdWidth, y: y + 2 }, Ink.accent);
  pen.text(key, text, { x: x + holdWidth + capWidth, y }, style);
  if (progress === undefined) return plate;
  pen.text(`${key}/hold`, hold, { x, y: y + 3 }, hint);
  drawBar(pen, key, { x, y: plate.y + height - 9, width: width - 2 * PADDING, height: 4 }, progress, Ink.accent);
  return plate;
}
