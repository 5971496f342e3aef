import { PackLoader } from "../engine/packs/pack-loader.ts";
import { features } from "../features/index.ts";
import { heistFeatures } from "../heist/index.ts";
import { testingFeature } from "./testing/section.ts";

export const gameFeatures = [...features, ...heistFeatures, testingFeature];

/** A loader that knows every feature of the game. Given the client's English messages, it checks the ids in translations. */
export function gameLoader(clientMessages?: string): PackLoader {
  return new PackLoader(gameFeatures, clientMessages);
}
