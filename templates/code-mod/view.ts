// A view runs only in the page, and only reads the game. It may use the clock, `Math.random` and variables of its own.
import type { FeatureView } from "hulljack/api/view";
import { spring } from "./spring.ts";

const COLOR = 0x40ffc0;

export const view: FeatureView = {
  worldLayers: ({ world }) => [
    {
      draw(canvas) {
        const bob = 0.15 * Math.sin(performance.now() / 400);
        for (const agent of world.having(spring)) {
          const at = canvas.positionOf(agent);
          if (!at) continue;
          canvas.ring(at, agent.need(spring).settings.radius, COLOR);
          canvas.box(at, 0.3, COLOR, 1 + bob, 1);
        }
      },
    },
  ],
  hud: () => ({
    panels: [
      {
        slot: "top_left",
        draw({ player }, column) {
          const springs = player.world.having(spring);
          const given = springs.reduce((sum, agent) => sum + agent.need(spring).state.given, 0);
          if (springs.length > 0) column.text("springs", `Healed by springs: ${Math.round(given)}`, { color: COLOR });
        },
      },
    ],
  }),
};
