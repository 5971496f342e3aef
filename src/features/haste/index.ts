// Lets scripts fast-forward a level, so that it runs several of its own ticks in each tick of the game.
import { clamp } from "../../core/point.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../core/time.ts";
import { field } from "../../runtime/field.ts";
import { FASTEST_HASTE, haste } from "../../runtime/haste.ts";
import { Types } from "../../runtime/value.ts";
import { defineAction } from "../../script/actions/action.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";

const LONGEST_SECONDS = 3600;

export const hasteFeature: Feature = {
  parts: [haste],
  actions: [
    defineAction("hasten", {
      about:
        "Runs this level ahead, like a time-lapse, in place of any haste that it has. Players move and memories fade as usual meanwhile, and most effects are left out.",
      takes: {
        by: field.duration("The time that it gains, an hour at most. 0 ends its haste.", { required: true }),
        over: field.duration(
          `How long that takes for players. It takes longer if the level is very busy, or would gain more than ${FASTEST_HASTE} ticks in one.`,
          { default: 10 },
        ),
      },
      short: "by",
      run({ by, over }, { world }) {
        const state = world.part(haste);
        state.left = ticksIn(clamp(by, 0, LONGEST_SECONDS));
        state.rate = Math.min(FASTEST_HASTE, Math.ceil(state.left / Math.max(1, ticksIn(over))));
      },
    }),
  ],
  functions: [
    defineFunction("haste_left", {
      about: "The seconds that this level has yet to gain by `hasten`.",
      takes: [],
      gives: Types.number,
      run: ({ world }) => world.part(haste).left / TICKS_PER_SECOND,
    }),
  ],
};
