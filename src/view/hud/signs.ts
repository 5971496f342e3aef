import { look } from "../../features/looks/look.ts";
import type { Agent } from "../../runtime/agent.ts";
import { frameOf, peek } from "../../script/frame.ts";
import type { Sheet } from "./sheet.ts";
import { heightOf } from "./traits.ts";
import { drawBar } from "./widgets.ts";

const CLEARANCE = 16;
/** A mark as short as this must be seen from across the screen. */
const SHORT = 2;
const BAR = { width: 30, height: 5 };

function drawSignsOf({ pen, words, stage, project }: Sheet, agent: Agent): void {
  const own = agent.get(look);
  const at = own && own.settings.signs.size > 0 && agent.present && stage.placeOf(agent);
  if (!own || !at) return;
  const frame = frameOf(agent, [], own);
  const head = project(at, heightOf(agent));
  let y = head.y - CLEARANCE;
  for (const [name, { when, text, bar, color }] of own.settings.signs) {
    const read = () => (!when || when(frame) ? { phrase: text?.(frame), share: bar?.(frame) } : {});
    const { phrase, share } = peek(agent.world, read, {});
    const key = `sign/${agent.id}/${name}`;
    if (share !== undefined) {
      y -= BAR.height + 2;
      drawBar(pen, key, { x: head.x - BAR.width / 2, y, ...BAR }, share, color);
    }
    if (!phrase) continue;
    const said = words.phrase(phrase);
    const size = said.length <= SHORT ? "large" : "small";
    const drop = size === "large" ? 10 : 0;
    y = pen.text(key, said, { x: head.x, y: y + drop }, { size, color, anchor: [0.5, 1], wrap: 240 }).y + drop;
  }
}

/** What floats above the agents that are in sight. */
export function drawSigns(sheet: Sheet): void {
  for (const agent of sheet.stage.shown()) drawSignsOf(sheet, agent);
}
