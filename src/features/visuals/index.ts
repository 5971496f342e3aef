import { characterOf } from "../../engine/runtime/control-chain.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { strengthOf, tintsFor } from "./tints.ts";
import { VISUAL_SECTIONS } from "./visuals.ts";

export const visualsFeature: Feature = {
  sections: Object.values(VISUAL_SECTIONS),
  evaluateDisplay(_, players) {
    for (const character of players.map(characterOf))
      for (const tint of tintsFor(character)) strengthOf(tint, character);
  },
};
