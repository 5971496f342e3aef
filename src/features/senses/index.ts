import { presentOrNull } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { heard, hearing, makeNoise } from "./hearing.ts";
import { separateSight, sharesSight } from "./shared-sight.ts";
import { inView, sight } from "./sight.ts";

export const sensesFeature: Feature = {
  components: [sight, hearing, separateSight],
  events: [heard],
  actions: [
    defineAction("noise", {
      about: "Makes a noise that agents hear. It goes round corners, and a closed door takes 5 m from it.",
      takes: {
        at: argumentField.placeOrSelf("Where."),
        reach: field.number("Metres.", { required: true }),
        source: argumentField.maybe(field.agent("Who made it. Left out, it is `self`, or whoever carries that.")),
        kind: field.text("Free text, for those who hear it."),
      },
      run: ({ at, reach, source, kind }, { world, self }) =>
        makeNoise(world, {
          at,
          reach,
          kind,
          source: source === undefined ? presentOrNull(outermostHolder(self)) : source,
        }),
    }),
  ],
  functions: [
    defineFunction("shares_sight", {
      about: "Whether the players of two agents see what each other sees. They do unless `separate_sight` parts them.",
      takes: [field.agent("a"), field.agent("b")],
      gives: Types.boolean,
      run: (_, a, b) => a !== null && b !== null && sharesSight(a, b),
    }),
    defineFunction("in_view", {
      about: "Whether a place is inside the cone of an agent's `sight`, with nothing opaque between.",
      takes: [argumentField.agent("viewer"), field.point("place")],
      gives: Types.boolean,
      run: (_, viewer, place) => inView(viewer, place),
    }),
  ],
};
