// What players tell each other. Both are commands, so that content can hear them.
import { FURTHEST } from "../../core/point.ts";
import { defineCommand } from "../../runtime/command.ts";
import { emit } from "../../runtime/dispatch.ts";
import { defineEvent } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { agentsOf } from "../../runtime/game.ts";
import type { Feature } from "../../script/feature.ts";

const said = defineEvent("said", "Sent to a player's agent when the player has written in the chat.", {
  text: field.text("What was written."),
});

const pinged = defineEvent(
  "pinged",
  "Sent to a player's agent when the player points out a place. Cancel it, and the crew is not shown.",
  {
    at: field.point("The place."),
  },
);

export const say = defineCommand("say", { text: field.text("What was written.") }, (game, seat, fields) => {
  const [speaker] = agentsOf(game, seat);
  if (speaker) emit(speaker, said, fields);
});

const metres = field.number("Metres.", { min: -FURTHEST, max: FURTHEST });

export const ping = defineCommand("ping", { x: metres, y: metres }, (game, seat, at) => {
  const [pointer] = agentsOf(game, seat);
  if (pointer) emit(pointer, pinged, { at });
});

export const signalsFeature: Feature = { events: [said, pinged], commands: [say, ping] };
