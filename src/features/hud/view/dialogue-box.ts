import { HudColor } from "../../../client/hud/colors.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { HudDepth, type HudLayer, WORLD_MODES } from "../../../client/hud/hud-elements.ts";
import { playerComponentOf } from "../../controls/player-components.ts";
import { dialogue } from "../dialogue.ts";

const PADDING = 12;
const MAX_WIDTH = 620;
/** The box's lower edge, as a fraction of the screen's height. It leaves the item slots clear. */
const BOTTOM = 0.82;

function drawDialogue({ canvas, words, player, occupied }: HudContext): void {
  const line = playerComponentOf(player, dialogue)?.state;
  const text = line && words.phrase(line.text);
  if (!text) return;
  const speaker = words.phrase(line.speaker);
  const width = Math.min(MAX_WIDTH, Math.floor(canvas.width * 0.8));
  const textStyle = { plain: true, wrap: width - 2 * PADDING };
  const speakerStyle = { ...textStyle, size: "small", color: HudColor.gold } as const;
  const heading = speaker ? canvas.measure(speaker, speakerStyle).height : 0;
  const height = heading + canvas.measure(text, textStyle).height + 2 * PADDING;
  const top = Math.max(0, Math.round(canvas.height * BOTTOM - height));
  const plate = canvas.box(
    "dialogue/plate",
    { x: Math.round((canvas.width - width) / 2), y: top, width, height },
    HudColor.dark,
    "glass",
  );
  const [x, y] = [plate.x + PADDING, plate.y + PADDING];
  if (speaker) canvas.text("dialogue/speaker", speaker, { x, y }, speakerStyle);
  canvas.text("dialogue/text", text, { x, y: y + heading }, textStyle);
  occupied.push(plate);
}

/** The HUD layer that draws the line that `show_dialogue` has given this player. */
export const dialogueBox: HudLayer = { order: HudDepth.prompt, modes: WORLD_MODES, draw: drawDialogue };
