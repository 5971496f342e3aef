import type { Feature } from "../../engine/script/feature.ts";
import { details, detailsFunction, detailsOf } from "./details.ts";
import { effect } from "./effect.ts";
import { inPlainView, likeness, look, lying, marker, shownParts, shownSigns } from "./look.ts";
import { music, trackFor } from "./music.ts";
import { sounds } from "./sounds.ts";

export const looksFeature: Feature = {
  components: [look, likeness, lying, marker, inPlainView],
  sections: [sounds, music],
  actions: [effect],
  functions: [detailsFunction],
  componentKeys: [details],
  evaluateDisplay(world, players) {
    for (const player of players) {
      trackFor(player);
      for (const item of player.carried) detailsOf(item);
    }
    for (const agent of world.having(look)) {
      shownParts(agent);
      if (!agent.holder) shownSigns(agent);
    }
  },
};
