import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";

export const site = defineComponent("site", {
  about: "On `world`: which level this is.",
  state: {
    level: field.ref("levels", "The level.", { readOnly: true }),
    seed: field.number("The seed that it was made from.", { readOnly: true }),
    starts: field.list(field.point("Where the crew arrives.")),
  },
});
