// The HUD's health bars for the crew, and its markers for downed crewmates.

import { drawBar } from "../../../client/hud/bars-and-keycaps.ts";
import { HudColor } from "../../../client/hud/colors.ts";
import type { HudColumn } from "../../../client/hud/hud-column.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import type { HudMarker } from "../../../client/hud/markers.ts";
import { type Crewmate, crewOf } from "../../controls/view/crew.ts";
import { health, isDead } from "../index.ts";

const CREW_BAR = { width: 60, height: 6 };
/** More crewmates than this are listed two to a row, with shorter bars and names. */
const MAX_FULL_ROWS = 5;
const COMPACT = { barWidth: 24, nameLength: 9, gap: 8 };

/** A crewmate's bar and name, measured and ready to draw. */
interface CrewEntry {
  readonly width: number;
  readonly height: number;
  draw(x: number, y: number): void;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > COMPACT.nameLength ? `${letters.slice(0, COMPACT.nameLength - 1).join("")}.` : name;
}

function entryOf({ canvas, words }: HudContext, { agent, name, color }: Crewmate, isCompact: boolean): CrewEntry {
  const { state, settings } = agent.need(health);
  const key = `crew/${agent.id}`;
  const fullText = isDead(agent) ? words.say("crew-down", { name }) : name;
  const text = isCompact ? shortened(name) : fullText;
  const style = { size: "small", color: isDead(agent) ? HudColor.bad : color } as const;
  const bar = isCompact ? { ...CREW_BAR, width: COMPACT.barWidth } : CREW_BAR;
  const indent = bar.width + 8;
  const { width, height } = canvas.measure(text, style);
  return {
    width: indent + width,
    height,
    draw(x, y) {
      drawBar(canvas, key, { x: x + 2, y: y + 7, ...bar }, state.current / settings.max, color);
      canvas.text(key, text, { x: x + indent, y }, style);
    },
  };
}

export function drawCrew(context: HudContext, column: HudColumn): void {
  const others = crewOf(context).filter(({ agent }) => agent !== context.player && agent.has(health));
  const isCompact = others.length > MAX_FULL_ROWS;
  const entries = others.map((mate) => entryOf(context, mate, isCompact));
  const left = isCompact ? entries.slice(0, Math.ceil(entries.length / 2)) : entries;
  const offset = Math.max(...left.map(({ width }) => width)) + COMPACT.gap;
  const drawRow = (entry: CrewEntry, beside: CrewEntry | undefined) => {
    const { x, y } = column.allocate(beside ? offset + beside.width : entry.width, entry.height);
    entry.draw(x, y);
    beside?.draw(x + offset, y);
  };
  column.skip(4);
  column.inOrder(left.map((entry, row) => () => drawRow(entry, entries[left.length + row])));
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
