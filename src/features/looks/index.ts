import type { Feature } from "../../engine/script/feature.ts";
import { details, detailsFunction } from "./details.ts";
import { effect } from "./effect.ts";
import { inPlainView, likeness, look, lying, marker } from "./look.ts";
import { music } from "./music.ts";
import { sounds } from "./sounds.ts";

export const looksFeature: Feature = {
  components: [look, likeness, lying, marker, inPlainView],
  sections: [sounds, music],
  actions: [effect],
  functions: [detailsFunction],
  componentKeys: [details],
};
