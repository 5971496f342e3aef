// Layouts of widgets, which menus, panels and the HUD are made of.
import type { Feature } from "../../engine/script/feature.ts";
import { PLAYER_SCREENS, panels, panelsOf } from "./panels.ts";

/** Evaluating the inventory takes longer than a tick does, so a run with no screen checks the panels less often. */
const TICKS_PER_CHECK = 10;

export const screensFeature: Feature = {
  sections: [panels],
  evaluateDisplay(world, players) {
    if (world.game.tick % TICKS_PER_CHECK !== 0) return;
    panelsOf("title", world.game.campaign);
    for (const player of players) for (const screen of PLAYER_SCREENS) panelsOf(screen, player);
  },
};
