// Draws the slots for the off hand and the quick items.
import { type InputPlace, inputs } from "../../features/controls/index.ts";
import { heldBy, inOffHand, inventory, quickSlotsOf } from "../../features/items/item.ts";
import { detailsOf } from "../../features/looks/details.ts";
import { grown } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Content } from "../../runtime/content.ts";
import { type Action, SLOTS } from "../input/actions.ts";
import type { Column } from "./column.ts";
import { appearanceOf, ICON_PIXELS, iconOf } from "./icon.ts";
import { Ink } from "./ink.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth, shortened } from "./widgets.ts";

const ROOMY = { side: ICON_PIXELS + 12, gap: 10 };
/** On a narrow screen, the row must still clear the bars on either side. */
const TIGHT = { side: ICON_PIXELS + 4, gap: 6, below: 1100 };
const BETWEEN_HANDS = 34;
const LIFT = 6;
/** How far a slot's key hangs beneath it. */
const HANG = 10;
const BADGE_LETTERS = 6;

/** What fits on a slot: the item's first detail if that is short, or else the first number in its details. */
export function badgeOf(details: readonly string[]): string {
  const [first = ""] = details;
  if (first.length <= BADGE_LETTERS) return first;
  return details.join(" ").match(/\d+(?:[.,]\d+)*%?/)?.[0] ?? "";
}

/** The first of content's inputs that asks to be shown in a place. */
export function inputShown(content: Content, place: InputPlace): Action | undefined {
  return [...content.all(inputs)].find(([, { shown }]) => shown === place)?.[0] as Action | undefined;
}

function toldOf({ words }: Sheet, item: Agent): string[] {
  return detailsOf(item).map((detail) => words.phrase(detail));
}

/** `middle` and `y` give the centre of the keycap's top edge. */
function drawKey({ pen, keys }: Sheet, action: Action, middle: number, y: number, color: number): void {
  const [key, label] = [`${action}/key`, shortened(keys.keyFor(action))];
  if (label) drawKeycap(pen, key, label, { x: Math.round(middle - keycapWidth(pen, label) / 2), y }, color);
}

function drawSlot(sheet: Sheet, key: string, rect: Rect, item: Agent | null, action: Action | undefined): void {
  const { pen, player } = sheet;
  const held = item !== null && item === heldBy(player);
  if (item) pen.box(`${key}/rim`, grown(rect, 2), held ? Ink.accent : Ink.line);
  pen.box(`${key}/well`, rect, held ? Ink.line : Ink.well, item ? "solid" : "glass");
  if (!item) return;
  const { key: name, boxes } = appearanceOf(item);
  const middle = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  pen.picture(`${key}/${item.id}`, `icon/${name}`, () => iconOf(boxes), middle);
  const corner = { x: rect.x + rect.width + 1, y: rect.y - 3 };
  pen.text(`${key}/badge`, badgeOf(toldOf(sheet, item)), corner, { size: "small", anchor: [1, 0] });
  if (action)
    drawKey(sheet, action, middle.x, rect.y + rect.height + HANG - KEYCAP_HEIGHT, held ? Ink.accent : Ink.quiet);
}

function drawOffHand(sheet: Sheet, rect: Rect): void {
  const { pen, player, words } = sheet;
  const { content } = player.world.game;
  const [item, swap] = [inOffHand(player), inputShown(content, "between_hands")];
  drawSlot(sheet, "off", rect, item, inputShown(content, "off_hand"));
  const y = rect.y + rect.height / 2;
  const hint = { size: "small", color: Ink.quiet, anchor: [0.5, 0.5], wrap: rect.width - 8 } as const;
  if (!item) pen.text("off/empty", words.say("slot-off-hand"), { x: rect.x + rect.width / 2, y }, hint);
  if (!swap) return;
  const x = rect.x + rect.width + BETWEEN_HANDS / 2;
  pen.symbol("off/swap", "swap", { x, y: y - 12 }, { color: Ink.quiet });
  drawKey(sheet, swap, x, y + 2, Ink.quiet);
}

function hasOffHand(player: Agent): boolean {
  const { content } = player.world.game;
  return Boolean(inOffHand(player) ?? inputShown(content, "off_hand") ?? inputShown(content, "between_hands"));
}

/** A held item that is not a quick item gets an extra slot, with no key. */
export function drawSlots(sheet: Sheet, column: Column): void {
  const { pen, player } = sheet;
  if (!player.has(inventory)) return;
  const { side, gap } = pen.width < TIGHT.below ? TIGHT : ROOMY;
  const quick = quickSlotsOf(player).slice(0, SLOTS.length);
  const held = heldBy(player);
  const other = held && !quick.includes(held);
  const before = hasOffHand(player) ? side + BETWEEN_HANDS : 0;
  const row = column.next(before + (SLOTS.length + (other ? 1 : 0)) * (side + gap) - gap, LIFT + side + HANG / 2);
  const rectAt = (x: number, lifted: boolean) => ({
    x: row.x + x,
    y: row.y + (lifted ? 0 : LIFT),
    width: side,
    height: side,
  });
  if (before > 0) drawOffHand(sheet, rectAt(0, false));
  for (const [index, action] of SLOTS.entries()) {
    const item = quick[index];
    drawSlot(sheet, action, rectAt(before + index * (side + gap), item === held), item ?? null, action);
  }
  if (other) drawSlot(sheet, "hand", rectAt(before + SLOTS.length * (side + gap), true), held, undefined);
}

export function drawHeldName(sheet: Sheet, column: Column): void {
  const { player, words } = sheet;
  const held = player.has(inventory) && heldBy(player);
  if (!held) return;
  const details = toldOf(sheet, held).join(", ");
  column.skip(2);
  if (details) {
    column.text("held/details", details, { size: "small", color: Ink.quiet });
    column.skip(-6);
  }
  column.text("held", words.phrase(held.blueprint.name), { size: "small" });
}
