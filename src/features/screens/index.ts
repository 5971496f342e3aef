// Layouts of widgets, which menus, panels and the HUD are made of.
import type { Feature } from "../../engine/script/feature.ts";
import { PLAYER_SCREENS, panels, panelsOf } from "./panels.ts";

export const screensFeature: Feature = {
  sections: [panels],
  evaluateDisplay(world, players) {
    panelsOf("title", world.game.campaign);
    for (const player of players) for (const screen of PLAYER_SCREENS) panelsOf(screen, player);
  },
};
