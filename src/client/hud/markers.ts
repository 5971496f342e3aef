import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Ordered } from "./ordered.ts";
import type { PointerName, SymbolName } from "./symbols.ts";

/** A waypoint that is shown over an agent, or at the screen's edge with an arrow, and on the maps. */
export interface HudMarker extends Ordered {
  readonly at: Agent;
  readonly symbol: SymbolName;
  readonly name: string;
  readonly color: number;
  /** Whether the marker is drawn without text, because the player should not go there yet. */
  readonly quiet: boolean;
  /** Whether the marker is only informative. It then shows no distance, and no arrow while it is off screen. */
  readonly aside?: boolean;
  /** The stairs on the way there. */
  readonly via?: Point | undefined;
}

/** A symbol on the minimap and the full map. */
export interface MapPin extends Ordered {
  readonly key: string;
  readonly at: Point;
  readonly shape: SymbolName | { readonly pointer: PointerName; readonly facing: number };
  readonly color: number;
  readonly opacity?: number;
  readonly name?: string;
  /** Whether the pin sticks to the map's edge while its position is outside the frame. */
  readonly leads?: boolean;
}

/** The part of one floor that a map shows. */
export interface MappedArea {
  readonly tier: number;
  shows(at: Point): boolean;
}
