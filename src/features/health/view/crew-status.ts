// The HUD's health bars for the crew, and its markers for downed crewmates.

import { drawBar } from "../../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../../client/hud/colors.ts";
import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import type { HudMarker } from "../../../client/hud/markers.ts";
import { type Crewmate, crewOf } from "../../controls/view/crew.ts";
import { health, isDead } from "../index.ts";

const CREW_BAR = { width: 60, height: 6 };

function drawCrewmate({ canvas, words }: HudContext, column: HudColumn, { agent, name, color }: Crewmate): void {
  const life = agent.get(health);
  if (!life) return;
  const key = `crew/${agent.id}`;
  const text = isDead(agent) ? words.say("crew-down", { name }) : name;
  const style = { size: "small", color: isDead(agent) ? HudColor.bad : color } as const;
  const size = canvas.measure(text, style);
  const indent = CREW_BAR.width + 8;
  const { x, y } = column.allocate(indent + size.width, size.height);
  drawBar(canvas, key, { x: x + 2, y: y + 7, ...CREW_BAR }, life.state.current / life.settings.max, color);
  canvas.text(key, text, { x: x + indent, y }, style);
}

export function drawCrew(context: HudContext, column: HudColumn): void {
  const others = crewOf(context).filter(({ agent }) => agent !== context.player);
  column.skip(4);
  column.inOrder(others.map((mate) => () => drawCrewmate(context, column, mate)));
}

export function downedMarkers(context: Pick<HudContext, "player" | "words">): HudMarker[] {
  return crewOf(context)
    .filter(({ agent }) => agent !== context.player && isDead(agent))
    .map(({ agent, name }) => ({
      at: agent,
      symbol: "down",
      name: context.words.say("marker-down", { name }),
      color: HudColor.bad,
      quiet: false,
      order: -2,
    }));
}
