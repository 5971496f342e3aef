// What floats above the agents that are in sight.
import { look } from "../../features/looks/look.ts";
import type { Agent } from "../../runtime/agent.ts";
import { frameOf, peek } from "../../script/frame.ts";
import type { Words } from "../text/words.ts";
import type { Sheet } from "./sheet.ts";
import { heightOf } from "./traits.ts";
import { drawBar } from "./widgets.ts";

const CLEARANCE = 16;
/** A mark as short as this must be seen from across the screen. */
const SHORT = 2;
const BAR = { width: 30, height: 5 };

interface Sign {
  readonly key: string;
  readonly said: string | undefined;
  readonly share: number | undefined;
  readonly color: number;
}

export interface Signed {
  readonly agent: Agent;
  /** From the bottom up. */
  readonly signs: readonly Sign[];
}

export function signsOf(agents: Iterable<Agent>, words: Words): Signed[] {
  const signed: Signed[] = [];
  for (const agent of agents) {
    const own = agent.get(look);
    if (!own || own.settings.signs.size === 0 || !agent.present) continue;
    const frame = frameOf(agent, [], own);
    const signs: Sign[] = [];
    for (const [name, { when, text, bar, color }] of own.settings.signs) {
      const read = () => (!when || when(frame) ? { phrase: text?.(frame), share: bar?.(frame) } : undefined);
      const sign = peek(agent.world, read, undefined);
      if (!sign) continue;
      const said = sign.phrase && words.phrase(sign.phrase);
      signs.push({ key: `sign/${agent.id}/${name}`, said, share: sign.share, color });
    }
    if (signs.length > 0) signed.push({ agent, signs });
  }
  return signed;
}

export function drawSigns({ pen, stage, project }: Sheet, signed: readonly Signed[]): void {
  for (const { agent, signs } of signed) {
    const at = stage.placeOf(agent);
    if (!at) continue;
    const head = project(at, heightOf(agent));
    let y = head.y - CLEARANCE;
    for (const { key, said, share, color } of signs) {
      if (share !== undefined) {
        y -= BAR.height + 2;
        drawBar(pen, key, { x: head.x - BAR.width / 2, y, ...BAR }, share, color);
      }
      if (said === undefined) continue;
      const size = said.length <= SHORT ? "large" : "small";
      const drop = size === "large" ? 10 : 0;
      y = pen.text(key, said, { x: head.x, y: y + drop }, { size, color, anchor: [0.5, 1], wrap: 240 }).y + drop;
    }
  }
}
