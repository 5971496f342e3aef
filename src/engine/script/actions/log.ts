import { field } from "../../runtime/field.ts";
import { logged } from "../../runtime/game.ts";
import { type ActionType, defineAction } from "./action.ts";

export const log: ActionType = defineAction("log", {
  about: "Writes a line to the console, for the modder.",
  takes: { text: field.text("The line.", { required: true }) },
  short: "text",
  run: ({ text }, { world }) => world.game.publish(logged, text),
});
