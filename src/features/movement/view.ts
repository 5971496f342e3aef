import type { FeatureView } from "../../client/feature-view.ts";
import type { HudContext } from "../../client/hud/hud-context.ts";
import type { HudElements } from "../../client/hud/hud-elements.ts";
import type { HudMarker } from "../../client/hud/markers.ts";
import type { TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { pathFor } from "./route.ts";

/** Pathfinding across a large level is too expensive to do in every frame. */
const CACHE_MS = 1500;

interface CachedRoute {
  readonly until: number;
  readonly tiers: string;
  readonly stairs: TieredPoint | undefined;
}

/** A router for markers whose target is on another floor, which moves each to the stairs that lead there. */
class StairsRouter implements HudElements {
  private readonly routes = new WeakMap<Agent, CachedRoute>();

  routeMarker({ player, words, now }: HudContext, marker: HudMarker): HudMarker {
    const [from, to] = [livePositionOf(player), livePositionOf(marker.at)];
    if (!from || !to || (from.tier === 0 && to.tier === 0)) return marker;
    const tiers = `${from.tier} ${to.tier}`;
    let route = this.routes.get(marker.at);
    if (!route || route.until < now || route.tiers !== tiers) {
      const path = (marker.aside ? undefined : pathFor(player, to)) ?? [];
      route = { until: now + CACHE_MS, tiers, stairs: path[path.findIndex(({ tier }) => tier !== from.tier) - 1] };
      this.routes.set(marker.at, route);
    }
    if (from.tier === to.tier) return { ...marker, via: route.stairs };
    const name = words.say(to.tier > from.tier ? "marker-above" : "marker-below", { name: marker.name });
    return { ...marker, name, via: route.stairs };
  }
}

export const movementView: FeatureView = { hud: () => new StairsRouter() };
