import { HudColor } from "../../../client/hud/colors.ts";
import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { type HudPanel, WORLD_MODES } from "../../../client/hud/hud-elements.ts";
import { playerComponentOf } from "../../controls/player-components.ts";
import { dialogue } from "../dialogue.ts";

const PADDING = 10;
const MAX_WIDTH = 620;
/** The box takes no more than this share of the screen's width, which leaves the panels at the sides clear. */
const WIDTH_SHARE = 0.52;

function drawDialogue({ canvas, words, player }: HudContext, column: HudColumn): void {
  const line = playerComponentOf(player, dialogue)?.state;
  const text = line && words.phrase(line.text);
  if (!text) return;
  const speaker = words.phrase(line.speaker);
  const width = Math.min(MAX_WIDTH, Math.floor(canvas.width * WIDTH_SHARE));
  const textStyle = { plain: true, wrap: width - 2 * PADDING };
  const speakerStyle = { ...textStyle, size: "small", color: HudColor.gold } as const;
  const heading = speaker ? canvas.measure(speaker, speakerStyle).height : 0;
  const height = heading + canvas.measure(text, textStyle).height + 2 * PADDING;
  column.skip(PADDING);
  const plate = canvas.box("dialogue/plate", column.allocate(width, height), HudColor.dark, "glass");
  const [x, y] = [plate.x + PADDING, plate.y + PADDING];
  if (speaker) canvas.text("dialogue/speaker", speaker, { x, y }, speakerStyle);
  canvas.text("dialogue/text", text, { x, y: y + heading }, textStyle);
}

/** The HUD panel that draws the line that `show_dialogue` has given this player, above the item slots. */
export const dialogueBox: HudPanel = { slot: "bottom", order: 100, modes: WORLD_MODES, draw: drawDialogue };
