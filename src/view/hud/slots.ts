import { heldBy, inventory, quickItemsOf } from "../../features/items/item.ts";
import type { Agent } from "../../runtime/agent.ts";
import { SLOTS } from "../input/actions.ts";
import type { Column } from "./column.ts";
import { appearanceOf, ICON_PIXELS, iconOf } from "./icon.ts";
import { Ink } from "./ink.ts";
import type { Rect } from "./pen.ts";
import type { Sheet } from "./sheet.ts";
import { drawKeycap, grown } from "./widgets.ts";

const SIDE = ICON_PIXELS + 12;
const GAP = 10;
const LIFT = 6;
const MOST_LETTERS = 6;

/** A key's name that is wider than a slot goes by its initials. */
function shortened(label: string): string {
  return label.length > MOST_LETTERS ? label.replace(/(\S)\S*\s*/g, "$1").toUpperCase() : label;
}

function drawSlot({ pen }: Sheet, key: string, rect: Rect, item: Agent | undefined, held: boolean): void {
  if (item) pen.box(`${key}/rim`, grown(rect, 2), held ? Ink.accent : Ink.line);
  pen.box(`${key}/well`, rect, held ? Ink.line : Ink.well, item ? "solid" : "glass");
  if (!item) return;
  const { key: name, boxes } = appearanceOf(item);
  pen.picture(`${key}/${item.id}`, `icon/${name}`, () => iconOf(boxes), { x: rect.x + SIDE / 2, y: rect.y + SIDE / 2 });
}

/** The quick items. Anything else that is in hand stands beside them, with no key. */
export function drawSlots(sheet: Sheet, column: Column): void {
  const { pen, player, keys, words } = sheet;
  if (!player.has(inventory)) return;
  const quick = quickItemsOf(player).slice(0, SLOTS.length);
  const held = heldBy(player);
  const row = column.next(SLOTS.length * (SIDE + GAP) - GAP, SIDE + LIFT);
  const rectAt = (index: number, lifted: boolean) => ({
    x: row.x + index * (SIDE + GAP),
    y: row.y + (lifted ? 0 : LIFT),
    width: SIDE,
    height: SIDE,
  });
  for (const [index, action] of SLOTS.entries()) {
    const item = quick[index];
    const rect = rectAt(index, item === held);
    drawSlot(sheet, action, rect, item, item === held);
    const corner = { x: rect.x - 5, y: rect.y + SIDE - 14 };
    if (item)
      drawKeycap(pen, `${action}/key`, shortened(keys.keyFor(action)), corner, item === held ? Ink.accent : Ink.quiet);
  }
  if (held && !quick.includes(held)) drawSlot(sheet, "hand", rectAt(SLOTS.length, true), held, true);
  column.skip(2);
  column.text("held", held ? words.phrase(held.blueprint.name) : "", { size: "small" });
}
