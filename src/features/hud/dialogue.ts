import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { audienceArgument, setForPlayers } from "../controls/player-components.ts";

const line = {
  speaker: field.phrase("Who says it."),
  text: field.phrase("What is said."),
};

export const dialogue = defineComponent("dialogue", {
  about: "A line of dialogue on its player's screen, or on `world`, on every player's. `show_dialogue` attaches this.",
  state: line,
});

export const showDialogue = defineAction("show_dialogue", {
  about: "Shows a line of dialogue in a box near the bottom of the screen, in place of the last one.",
  takes: {
    to: audienceArgument,
    speaker: line.speaker,
    text: { ...line.text, required: true },
    for: field.duration("How long it stays. At 0 it only clears the last line.", { default: 4 }),
  },
  short: "text",
  run: (given, { world }, at) =>
    setForPlayers(world, dialogue, given, { speaker: given.speaker, text: given.text }, at),
});
