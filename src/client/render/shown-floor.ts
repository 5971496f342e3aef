import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import type { World } from "../../engine/runtime/world.ts";
import { floorsOf } from "../../engine/space/cells.ts";
import type { Floors } from "../../engine/space/floors.ts";
import type { Grid } from "../../engine/space/grid.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { climbFraction, type StairFlightIndex, stairFlights } from "../../engine/space/stair-flights.ts";

/** The floor of a world that is being shown, with queries for its height and for the agents that are on it. */
export class ShownFloor {
  readonly grid: Grid;
  /** The agent that the camera follows. Its predicted position may reach a floor before the agent does. */
  subject: Agent | undefined;
  /** The character of the player who is looking, or null for a spectator. */
  viewer: Agent | null = null;
  private readonly floors: Floors;
  private readonly flights: StairFlightIndex;

  constructor(
    readonly world: World,
    readonly tier: number,
  ) {
    this.floors = floorsOf(world);
    this.grid = this.floors.gridOf(tier);
    this.flights = world.resource(stairFlights);
  }

  /** Whether an agent is on this floor. */
  contains(agent: Agent): boolean {
    const at = livePositionOf(agent);
    return (at !== undefined && this.flights.isOn(at, this.tier)) || outermostHolder(agent) === this.subject;
  }

  /** The height at which feet are drawn, in metres. */
  heightAt(at: Point): number {
    const { floors, tier } = this;
    if (floors.all.length === 1) return floors.reliefAt(at);
    const flight = this.flights.at({ x: at.x, y: at.y, tier });
    const low = floors.riseOf(flight?.tier ?? tier);
    return (
      floors.reliefAt(at) + low + (flight ? climbFraction(flight, at) * (floors.riseOf(flight.tier + 1) - low) : 0)
    );
  }
}
