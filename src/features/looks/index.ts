import type { Feature } from "../../script/feature.ts";
import { details } from "./details.ts";
import { effect } from "./effect.ts";
import { look, marker } from "./look.ts";
import { music } from "./music.ts";
import { sounds } from "./sounds.ts";

export const looksFeature: Feature = {
  components: [look, marker],
  sections: [sounds, music],
  actions: [effect],
  componentKeys: [details],
};
