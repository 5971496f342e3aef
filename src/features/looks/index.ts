import { characterOf } from "../../engine/runtime/control-chain.ts";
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
      trackFor(characterOf(player));
      for (const item of player.carried) detailsOf(item);
    }
    const viewers = players.length > 0 ? players.map(characterOf) : [null];
    for (const agent of world.having(look)) {
      for (const viewer of viewers) {
        shownParts(agent, viewer);
        if (!agent.holder) shownSigns(agent, viewer);
      }
    }
  },
};
