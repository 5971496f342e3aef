import type { MotionRules } from "../../../../client/render/pose-interpolator.ts";
import { pilot } from "../../../controls/pilot.ts";
import { flying } from "../../../missiles/index.ts";
import { body } from "../../../movement/body.ts";
import { sight } from "../../../senses/sight.ts";

export const MOTION_RULES: MotionRules = {
  isMobile: (agent) => agent.has(body) || agent.has(pilot) || agent.has(sight),
  isFast: (agent) => agent.has(flying),
};
