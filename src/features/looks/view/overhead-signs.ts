// The text and bars that float above visible agents.

import { drawBar } from "../../../client/hud/bars-and-keycaps.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { type HudLayer, isShownIn, WORLD_MODES } from "../../../client/hud/hud-elements.ts";
import type { Localizer } from "../../../client/i18n/localizer.ts";
import { LayoutOverlay } from "../../../client/screens/layout/layout-overlay.tsx";
import { overlaps, type Rect } from "../../../engine/core/cell-geometry.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import { controlling } from "../../controls/control-links.ts";
import { pilot } from "../../controls/pilot.ts";
import { crewmateOf } from "../../controls/view/crew.ts";
import { isDead } from "../../health/index.ts";
import { type HudLine, hudOf } from "../../hud/index.ts";
import { shownSigns } from "../look.ts";
import { heightOf } from "./look-properties.ts";

const CLEARANCE = 16;
/** Text as short as this is drawn large, so that it can be seen from across the screen. */
const MAX_LARGE_CHARACTERS = 2;
/** The blank pixels of a large sign. `LEADING` is the same for an ordinary line. */
const DROP = 10;
const LEADING = 6;
const MAX_RAISED = 1;
const BAR = { width: 30, height: 5 };

interface Sign {
  readonly key: string;
  readonly text: string | undefined;
  readonly share?: number | undefined;
  readonly color: number;
  readonly isLarge?: boolean;
}

interface AgentSigns {
  readonly agent: Agent;
  /** From the bottom up. */
  readonly signs: readonly Sign[];
  /** The lines of the `hud` that are `over` the agent. */
  readonly lines: readonly HudLine[];
}

function ownSigns(agent: Agent, viewer: Agent, words: Localizer): Sign[] {
  return shownSigns(agent, viewer).map(({ name, text, bar, color }) => {
    const said = text && words.phrase(text);
    const isLarge = said !== undefined && said.length <= MAX_LARGE_CHARACTERS;
    return { key: `sign/${agent.id}/${name}`, text: said, share: bar, color, isLarge };
  });
}

function signOfLine({ id, text, bar, color }: HudLine, words: Localizer): Sign {
  return { key: `over/${id}`, text: text && words.phrase(text), share: bar, color };
}

/**
 * Other players who can be seen show their names, because a suit's colour alone would not tell them apart. A downed crewmate has a marker
 * instead, and a driver's name is on the vehicle.
 */
export function signsOf(agents: Iterable<Agent>, context: Pick<HudContext, "player" | "words">): AgentSigns[] {
  const viewer = characterOf(context.player);
  const signed: AgentSigns[] = [];
  const linesOver = new Map<Agent | undefined, HudLine[]>();
  for (const line of hudOf(context.player, "over"))
    linesOver.set(line.over, [...(linesOver.get(line.over) ?? []), line]);
  for (const agent of agents) {
    if (!agent.present) continue;
    const lines = linesOver.get(agent) ?? [];
    const signs = [...lines.map((line) => signOfLine(line, context.words)), ...ownSigns(agent, viewer, context.words)];
    const isNamed =
      agent.has(pilot) && characterOf(agent) !== viewer && !isDead(agent) && !agent.get(controlling)?.state.rides;
    const mate = isNamed && crewmateOf(agent, context.words);
    if (mate) signs.unshift({ key: `name/${agent.id}`, text: mate.name, color: mate.color });
    if (signs.length > 0) signed.push({ agent, signs, lines });
  }
  return signed;
}

/** Text that would overlap other text moves above it, and is left out if there is no space there either. */
function clearOf(written: readonly Rect[], wanted: Rect): Rect | undefined {
  for (let raised = 0; raised <= MAX_RAISED; raised++) {
    const rect = { ...wanted, y: wanted.y - raised * wanted.height };
    if (!written.some((other) => overlaps(other, rect))) return rect;
  }
  return undefined;
}

function drawSigns(
  { canvas, renderer, project }: HudContext,
  signed: readonly AgentSigns[],
  overlay: LayoutOverlay,
): void {
  const written: Rect[] = [];
  for (const { agent, signs, lines } of signed) {
    const at = renderer.placeOf(agent);
    if (!at) continue;
    const head = project(at, heightOf(agent));
    let y = head.y - CLEARANCE;
    for (const { key, text, share, color, isLarge } of signs) {
      if (share !== undefined) {
        y -= BAR.height + 2;
        drawBar(canvas, key, { x: head.x - BAR.width / 2, y, ...BAR }, share, color);
      }
      if (!text) continue;
      if (isLarge) {
        y = canvas.text(key, text, { x: head.x, y: y + DROP }, { size: "large", color, anchor: [0.5, 1] }).y + DROP;
        continue;
      }
      const style = { size: "small", color, anchor: [0.5, 1], wrap: 240 } as const;
      const { width, height } = canvas.measure(text, style);
      const room = clearOf(written, {
        x: head.x - width / 2,
        y: y - height + LEADING,
        width,
        height: height - LEADING,
      });
      if (!room) continue;
      written.push(room);
      y = canvas.text(key, text, { x: head.x, y: room.y + room.height }, style).y;
    }
    if (lines.length > 0) overlay.place(String(agent.id), { x: head.x, y: y - 2 }, { x: 0.5, y: 1 });
  }
}

/** The HUD layer that draws the signs of the agents that are shown. */
export class SignLayer implements HudLayer {
  readonly modes = WORLD_MODES;
  readonly overlay = new LayoutOverlay();
  private signed: readonly AgentSigns[] = [];

  read(context: HudContext): void {
    this.signed = signsOf(context.renderer.shown(), context);
    for (const { agent, lines } of isShownIn(this, context.mode) ? this.signed : []) {
      const [image, layout] = [lines.find((line) => line.image)?.image, lines.flatMap((line) => line.layout)];
      if (image || layout.length > 0) this.overlay.show(String(agent.id), { image, layout }, context.player);
    }
    this.overlay.removeStale();
  }

  draw(context: HudContext): void {
    drawSigns(context, this.signed, this.overlay);
  }
}
