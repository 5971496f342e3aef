// Draws the slots for the off hand and the quick items.

import { pageAssets } from "../../client/assets/asset-store.ts";
import type { FeatureView } from "../../client/feature-view.ts";
import { abbreviateKey, drawKeycap, KEYCAP_HEIGHT, keycapWidth } from "../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../client/hud/colors.ts";
import type { HudColumn } from "../../client/hud/hud-column.ts";
import type { HudContext } from "../../client/hud/hud-context.ts";
import { WORLD_MODES } from "../../client/hud/hud-elements.ts";
import { type InputAction, SLOT_ACTIONS } from "../../client/input/actions.ts";
import { grown, type Rect } from "../../engine/core/cell-geometry.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { type InputPlace, inputs } from "../controls/index.ts";
import { detailsOf } from "../looks/details.ts";
import { appearanceOf } from "../looks/view/pictures/appearance.ts";
import { ICON_PIXELS, iconOf } from "../looks/view/pictures/pictures.ts";
import { heldBy, inOffHand, inventory, quickSlotsOf } from "./item.ts";

const ROOMY = { side: ICON_PIXELS + 12, gap: 10 };
/** On a narrow screen, the row must still clear the bars on either side. */
const TIGHT = { side: ICON_PIXELS + 4, gap: 6, below: 1100 };
const BETWEEN_HANDS = 34;
const LIFT = 6;
/** How far a slot's key hangs beneath it. */
const KEY_OVERHANG = 10;
const BADGE_LETTERS = 6;

/** What fits on a slot: the item's first detail if that is short, or else the first number in its details. */
export function badgeOf(details: readonly string[]): string {
  const [first = ""] = details;
  if (first.length <= BADGE_LETTERS) return first;
  return details.join(" ").match(/\d+(?:[.,]\d+)*%?/)?.[0] ?? "";
}

/** The first of content's inputs that asks to be shown in a place. */
export function inputShown(content: Content, place: InputPlace): InputAction | undefined {
  return [...content.all(inputs)].find(([, { shown }]) => shown === place)?.[0] as InputAction | undefined;
}

function detailTextsOf({ words }: HudContext, item: Agent): string[] {
  return detailsOf(item).map((detail) => words.phrase(detail));
}

/** `middle` and `y` give the centre of the keycap's top edge. */
function drawKey({ canvas, keys }: HudContext, action: InputAction, middle: number, y: number, color: number): void {
  const [key, label] = [`${action}/key`, abbreviateKey(keys.keyFor(action))];
  if (label) drawKeycap(canvas, key, label, { x: Math.round(middle - keycapWidth(canvas, label) / 2), y }, color);
}

function drawSlot(
  context: HudContext,
  key: string,
  rect: Rect,
  item: Agent | null,
  action: InputAction | undefined,
): void {
  const { canvas, player } = context;
  const held = item !== null && item === heldBy(player);
  if (item) canvas.box(`${key}/rim`, grown(rect, 2), held ? HudColor.accent : HudColor.line);
  canvas.box(`${key}/well`, rect, held ? HudColor.line : HudColor.well, item ? "solid" : "glass");
  if (!item) return;
  const appearance = appearanceOf({ subject: item, content: item.world.game.content, assets: pageAssets, player });
  const middle = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  canvas.image(`${key}/${item.id}`, `icon/${appearance.key}`, () => iconOf(appearance), middle);
  const corner = { x: rect.x + rect.width + 1, y: rect.y - 3 };
  canvas.text(`${key}/badge`, badgeOf(detailTextsOf(context, item)), corner, { size: "small", anchor: [1, 0] });
  if (action)
    drawKey(
      context,
      action,
      middle.x,
      rect.y + rect.height + KEY_OVERHANG - KEYCAP_HEIGHT,
      held ? HudColor.accent : HudColor.quiet,
    );
}

function drawOffHand(context: HudContext, rect: Rect): void {
  const { canvas, player, words } = context;
  const { content } = player.world.game;
  const [item, swap] = [inOffHand(player), inputShown(content, "between_hands")];
  drawSlot(context, "off", rect, item, inputShown(content, "off_hand"));
  const y = rect.y + rect.height / 2;
  const hint = { size: "small", color: HudColor.quiet, anchor: [0.5, 0.5], wrap: rect.width - 8 } as const;
  if (!item) canvas.text("off/empty", words.say("slot-off-hand"), { x: rect.x + rect.width / 2, y }, hint);
  if (!swap) return;
  const x = rect.x + rect.width + BETWEEN_HANDS / 2;
  canvas.symbol("off/swap", "swap", { x, y: y - 12 }, { color: HudColor.quiet });
  drawKey(context, swap, x, y + 2, HudColor.quiet);
}

function hasOffHand(player: Agent): boolean {
  const { content } = player.world.game;
  return Boolean(inOffHand(player) ?? inputShown(content, "off_hand") ?? inputShown(content, "between_hands"));
}

/** A held item that is not a quick item gets an extra slot, with no key. */
function drawItemSlots(context: HudContext, column: HudColumn): void {
  const { canvas, player } = context;
  if (!player.has(inventory) || (context.mode !== "beside" && !context.renderer.isSteered)) return;
  const { side, gap } = canvas.width < TIGHT.below ? TIGHT : ROOMY;
  const quick = quickSlotsOf(player).slice(0, SLOT_ACTIONS.length);
  const held = heldBy(player);
  const other = held && !quick.includes(held);
  const before = hasOffHand(player) ? side + BETWEEN_HANDS : 0;
  const row = column.allocate(
    before + (SLOT_ACTIONS.length + (other ? 1 : 0)) * (side + gap) - gap,
    LIFT + side + KEY_OVERHANG / 2,
  );
  const rectAt = (x: number, lifted: boolean) => ({
    x: row.x + x,
    y: row.y + (lifted ? 0 : LIFT),
    width: side,
    height: side,
  });
  if (before > 0) drawOffHand(context, rectAt(0, false));
  for (const [index, action] of SLOT_ACTIONS.entries()) {
    const item = quick[index];
    drawSlot(context, action, rectAt(before + index * (side + gap), item === held), item ?? null, action);
  }
  if (other) drawSlot(context, "hand", rectAt(before + SLOT_ACTIONS.length * (side + gap), true), held, undefined);
}

function drawHeldName(context: HudContext, column: HudColumn): void {
  const { player, words } = context;
  const held = context.renderer.isSteered && player.has(inventory) && heldBy(player);
  if (!held) return;
  const details = detailTextsOf(context, held).join(", ");
  column.skip(2);
  if (details) {
    column.text("held/details", details, { size: "small", color: HudColor.quiet });
    column.skip(-6);
  }
  column.text("held", words.phrase(held.definition.name), { size: "small" });
}

export const itemsView: FeatureView = {
  hud: () => ({
    panels: [
      { slot: "bottom", order: -1, modes: WORLD_MODES, draw: drawItemSlots },
      { slot: "bottom", order: -1, draw: drawHeldName },
    ],
    dependency: heldBy,
  }),
};
