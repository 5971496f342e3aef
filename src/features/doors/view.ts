import type { FeatureView } from "../../client/feature-view.ts";
import type { HudContext } from "../../client/hud/hud-context.ts";
import type { MapPin, MappedArea } from "../../client/hud/markers.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { lock } from "../locks/index.ts";
import { signatureColorOf } from "../looks/view/look-properties.ts";
import { separateSight } from "../senses/shared-sight.ts";

/** The map's pins for the locked doors in the explored area. */
export function lockPins({ player }: Pick<HudContext, "player">, map: MappedArea): MapPin[] {
  // Where sight is separate, a pin that vanished would give away the player who unlocked the door.
  if (player.world.root.has(separateSight)) return [];
  return player.world.having(lock).flatMap((door) => {
    const at = door.need(lock).state.locked && livePositionOf(door);
    return at && at.tier === map.tier && map.shows(at)
      ? { key: `lock/${door.id}`, at, shape: "lock", color: signatureColorOf(door) }
      : [];
  });
}

export const doorsView: FeatureView = { hud: () => ({ pins: lockPins }) };
