import type { FeatureView } from "../../client/feature-view.ts";
import { ALL_MODES } from "../../client/hud/hud-elements.ts";
import { hasToolbar } from "./index.ts";

const TOOLBAR_PIXELS = 62;

/** The toolbar is a screen and not part of the HUD, so the panels at the bottom only leave room for it. */
export const menusView: FeatureView = {
  hud: () => ({
    panels: (["bottom_left", "bottom", "bottom_right"] as const).map((slot) => ({
      slot,
      order: -100,
      modes: ALL_MODES,
      draw: ({ player }, column) => hasToolbar(player) && column.skip(TOOLBAR_PIXELS),
    })),
  }),
};
