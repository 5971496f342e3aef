import type { FeatureView } from "../../../client/feature-view.ts";
import { ALL_MODES, HudDepth } from "../../../client/hud/hud-elements.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { controlChainOf } from "../../../engine/runtime/control-chain.ts";
import { controlledAgentsOf, dispatched } from "../../../engine/runtime/game.ts";
import { damaged } from "../index.ts";
import { downedMarkers, drawCrew } from "./crew-status.ts";
import { HitIndicators } from "./hit-indicators.ts";

export const healthView: FeatureView = {
  hud({ game, seat, options, listen }) {
    const hits = new HitIndicators();
    listen(dispatched, ({ type, target, fields }) => {
      const [player] = type.id === damaged.id ? controlledAgentsOf(game, seat) : [];
      // A player who is in a drone must still notice that their character is being hurt.
      if (player)
        hits.onDamage(controlChainOf(player).includes(target) ? target : player, target, fields.source as Agent | null);
    });
    return {
      panels: [{ slot: "bottom_left", order: 1, draw: drawCrew }],
      layers: [
        {
          order: HudDepth.flash,
          modes: ALL_MODES,
          draw: (context) => hits.drawFlash(context, options.reducedFlashing),
        },
        { order: HudDepth.pointer, modes: ["play", "replay", "map"], draw: (context) => hits.drawCrosshair(context) },
      ],
      markers: downedMarkers,
    };
  },
};
