import type { Feature } from "../../script/feature.ts";
import { tiles } from "./tiles.ts";

export const placesFeature: Feature = { sections: [tiles] };
