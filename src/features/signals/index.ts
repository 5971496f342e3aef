// Chat and pings. Both are commands, so that content can react to them.
import { MAX_COORDINATE, onTier } from "../../engine/core/point.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf, type Game, type Topic } from "../../engine/runtime/game.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { pilot } from "../controls/pilot.ts";
import { storedChat, trackChat } from "./stored-chat.ts";

const text = field.text("What was written.");

const said = defineEvent(
  "said",
  "Sent to a player's agent when the player has written in the chat. Cancel it, and nobody is `told`.",
  { text },
);

const told = defineEvent(
  "told",
  "Sent to each other player's agent after `said`. Cancel it, and that player does not get the line.",
  { by: field.agent("Who said it."), text },
);

const pinged = defineEvent(
  "pinged",
  "Sent to a player's agent when the player points out a place. Cancel it, and the crew is not shown.",
  { at: field.point("The place.") },
);

/** A line of chat that has reached the seat `to`. */
export const chatLines: Topic<{ readonly from: number; readonly to: number; readonly text: string }> = {
  name: "chatter",
};

function deliver(game: Game, from: number, fields: { readonly text: string }): void {
  const [by] = agentsOf(game, from);
  const spoken = !by || !emit(by, said, fields).cancelled;
  for (const to of game.seats.keys()) {
    const [listener] = agentsOf(game, to);
    const reaches = to === from || (spoken && !(by && listener && emit(listener, told, { by, ...fields }).cancelled));
    if (reaches) game.publish(chatLines, { from, to, ...fields });
  }
}

export const say = defineCommand("say", { text }, (game, from, fields) =>
  trackChat(game, from, fields.text, () => deliver(game, from, fields)),
);

const metres = field.number("Metres.", { min: -MAX_COORDINATE, max: MAX_COORDINATE });

export const ping = defineCommand("ping", { x: metres, y: metres }, (game, seat, at) => {
  const [pointer] = agentsOf(game, seat);
  if (pointer) emit(pointer, pinged, { at: onTier(at, livePositionOf(pointer)?.tier ?? 0) });
});

const tell = defineAction("tell", {
  about: "Puts a line in one player's chat under another's name, and sends no event. Both must have a `pilot`.",
  takes: {
    as: argumentField.agent("Whose name it bears."),
    to: argumentField.agent("Whose player gets it."),
    text: field.text("The line.", { required: true }),
  },
  run({ as, to, text: line }, { world }) {
    world.game.publish(chatLines, { from: as.need(pilot).state.seat, to: to.need(pilot).state.seat, text: line });
  },
});

export const signalsFeature: Feature = {
  components: [storedChat],
  events: [said, told, pinged],
  actions: [tell],
  commands: [say, ping],
};
