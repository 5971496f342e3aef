// Lets scripts fast-forward a level, so that it runs several of its own ticks in each tick of the game.
import { clamp } from "../../engine/core/point.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { field } from "../../engine/runtime/field.ts";
import { haste, MAX_HASTE_RATE } from "../../engine/runtime/haste.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";

const MAX_HASTE_SECONDS = 3600;

export const hasteFeature: Feature = {
  resources: [haste],
  actions: [
    defineAction("hasten", {
      about:
        "Runs this level ahead, like a time-lapse, in place of any haste that it has. Players move and memories fade as usual meanwhile, and most effects are left out.",
      takes: {
        by: field.duration("The time that it gains, an hour at most. 0 ends its haste.", { required: true }),
        over: field.duration(
          `How long that takes for players. It takes longer if the level is very busy, or would gain more than ${MAX_HASTE_RATE} ticks in one.`,
          { default: 10 },
        ),
      },
      short: "by",
      run({ by, over }, { world }) {
        const state = world.resource(haste);
        state.left = secondsToTicks(clamp(by, 0, MAX_HASTE_SECONDS));
        state.rate = Math.min(MAX_HASTE_RATE, Math.ceil(state.left / Math.max(1, secondsToTicks(over))));
      },
    }),
  ],
  functions: [
    defineFunction("haste_left", {
      about: "The seconds that this level has yet to gain by `hasten`.",
      takes: [],
      gives: Types.number,
      run: ({ world }) => world.resource(haste).left / TICKS_PER_SECOND,
    }),
  ],
};
