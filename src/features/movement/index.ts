import { field } from "../../runtime/field.ts";
import { Types } from "../../runtime/value.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";
import { gridOf } from "../../space/cells.ts";
import { fits } from "../../space/collision.ts";
import { moveToAction, turnToAction } from "./actions.ts";
import { approached, body, bodyOf, stepped } from "./body.ts";
import { searches } from "./route.ts";

export const movementFeature: Feature = {
  components: [body],
  events: [stepped, approached],
  actions: [moveToAction, turnToAction],
  parts: [searches],
  functions: [
    defineFunction("standable", {
      about: "Whether the body of `self` would fit at a place.",
      takes: [field.point("place")],
      gives: Types.boolean,
      run: ({ world, self }, place) => fits(gridOf(world), place, bodyOf(self).radius),
    }),
  ],
};
