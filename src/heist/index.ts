import type { Feature } from "../engine/script/feature.ts";
import { botsFeature } from "./bots/index.ts";
import { contractsFeature } from "./contracts/index.ts";
import { groundFeature } from "./ground/index.ts";
import { shipsFeature } from "./ships/index.ts";

/** The features that know that this game is a heist. The general ones are listed in `features/index.ts`. */
export const heistFeatures: readonly Feature[] = [botsFeature, contractsFeature, shipsFeature, groundFeature];
