import type { Spot } from "../../core/point.ts";
import { pathFor } from "../../features/movement/route.ts";
import type { Agent } from "../../runtime/agent.ts";
import { whereIs } from "../../space/position.ts";
import type { Words } from "../text/words.ts";
import type { Marker } from "./markers.ts";

/** Pathfinding across a large level is too expensive to do in every frame. */
const KEPT_MS = 1500;

interface Way {
  readonly until: number;
  readonly tiers: string;
  readonly stairs: Spot | undefined;
}

/** A router for markers whose target is on another floor, which moves each to the stairs that lead there. */
export class Signposts {
  private readonly ways = new WeakMap<Agent, Way>();

  lead(player: Agent, marker: Marker, words: Words, now: number): Marker {
    const [from, to] = [whereIs(player), whereIs(marker.at)];
    if (!from || !to || (from.tier === 0 && to.tier === 0)) return marker;
    const tiers = `${from.tier} ${to.tier}`;
    let way = this.ways.get(marker.at);
    if (!way || way.until < now || way.tiers !== tiers) {
      const path = (marker.aside ? undefined : pathFor(player, to)) ?? [];
      way = { until: now + KEPT_MS, tiers, stairs: path[path.findIndex(({ tier }) => tier !== from.tier) - 1] };
      this.ways.set(marker.at, way);
    }
    if (from.tier === to.tier) return { ...marker, via: way.stairs };
    const name = words.say(to.tier > from.tier ? "marker-above" : "marker-below", { name: marker.name });
    return { ...marker, name, via: way.stairs };
  }
}
