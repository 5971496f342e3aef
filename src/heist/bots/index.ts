import type { Feature } from "../../engine/script/feature.ts";
import { purposes } from "./purposes.ts";
import { botStyles } from "./styles.ts";

export const botsFeature: Feature = { sections: [botStyles, purposes] };
