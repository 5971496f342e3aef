import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";

export const menace = defineComponent("menace", {
  about: "Fighting it is no use. Bots that have seen it meet it as `counter` says instead.",
  settings: {
    counter: field.oneOf(["ignore", "sneak", "sprint", "stare"], "How to go by it, or that it must be faced.", {
      default: "ignore",
    }),
    radius: field.number("Metres within which that matters.", { default: 8, min: 0 }),
  },
});
