import type { FeatureView } from "../../../client/feature-view.ts";
import { ALL_MODES, HudDepth, WORLD_MODES } from "../../../client/hud/hud-elements.ts";
import { isForSeat } from "../../../client/render/effect-audience.ts";
import { controlledAgentsOf } from "../../../engine/runtime/game.ts";
import { effects } from "../effect.ts";
import { GameAudio } from "./audio/game-audio.ts";
import { Captions } from "./captions.ts";
import { EffectTexts } from "./effect-texts.ts";
import { agentMarkers, MarkerLayer } from "./marker-layer.ts";
import { SignLayer } from "./overhead-signs.ts";
import { partAssets } from "./part-assets.ts";

export const looksView: FeatureView = {
  partAssets,
  audio: (assets, options) => new GameAudio(assets, options),
  hud({ game, seat, options, listen }) {
    const [texts, captions, signs] = [new EffectTexts(), new Captions(), new SignLayer()];
    listen(effects, (effect) => {
      if (!isForSeat(effect, game, seat)) return;
      const [player] = controlledAgentsOf(game, seat);
      texts.onEffect(effect, game.world);
      if (options.showCaptions && player) captions.onEffect(player, effect);
    });
    return {
      layers: [
        // This draws nothing. It ages the texts before the banners' panel and the floating texts are drawn.
        { modes: ALL_MODES, draw: (context) => texts.update(context) },
        signs,
        new MarkerLayer(),
        { order: HudDepth.text, modes: WORLD_MODES, draw: (context) => texts.drawFloats(context) },
      ],
      panels: [
        { slot: "top", order: 1, draw: (_, column) => texts.drawBanners(column) },
        { slot: "bottom_right", order: 1, draw: (context, column) => captions.draw(context, column) },
      ],
      markers: agentMarkers,
      hide: () => signs.overlay.clear(),
    };
  },
};
