import { characterOf } from "../../engine/runtime/control-chain.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { LookMonitor } from "./animation/look-monitor.ts";
import { evaluateParts } from "./animation/posed-parts.ts";
import { speedFunction } from "./animation/speed.ts";
import { clips } from "./clips.ts";
import { details, detailsFunction, detailsOf } from "./details.ts";
import { effect } from "./effect.ts";
import { inPlainView, likeness, look, lying, marker, shownSigns } from "./look.ts";
import { mixColorsFunction } from "./mix-colors.ts";
import { music, trackFor } from "./music.ts";
import { effectsShownBy } from "./shown-effects.ts";
import { skins } from "./skins.ts";
import { sounds } from "./sounds.ts";
import { wearSkin } from "./worn-skins.ts";

export const looksFeature: Feature = {
  components: [look, likeness, lying, marker, inPlainView],
  sections: [clips, sounds, music, skins],
  commands: [wearSkin],
  actions: [effect],
  functions: [speedFunction, mixColorsFunction, detailsFunction],
  componentKeys: [details],
  evaluateDisplay(world, players) {
    LookMonitor.of(world.game).update(world.game);
    for (const player of players) {
      trackFor(characterOf(player));
      for (const item of player.carried) detailsOf(item);
    }
    const viewers = players.length > 0 ? players.map(characterOf) : [null];
    for (const agent of world.having(look)) {
      for (const viewer of viewers) {
        evaluateParts(agent, viewer);
        effectsShownBy(agent, viewer, () => {});
        if (!agent.holder) shownSigns(agent, viewer);
      }
    }
  },
};
