import { defineComponent } from "../../engine/runtime/component.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";

export const picker = defineComponent("picker", {
  about: "Its player picks cells, and does not walk or use things. `pilot.aim` is the cell under the pointer.",
});

export const picked = defineEvent("picked", "Sent to a `picker` when its player presses `use` or `interact`.", {
  at: field.point("The middle of the cell."),
});

export const unpicked = defineEvent("unpicked", "Sent to a `picker` when its player presses `throw`, to back out.", {});
