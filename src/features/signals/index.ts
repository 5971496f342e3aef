// Chat and pings. Both are commands, so that content can react to them.
import { FURTHEST, onTier } from "../../core/point.ts";
import { defineCommand } from "../../runtime/command.ts";
import { emit } from "../../runtime/dispatch.ts";
import { defineEvent } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { agentsOf, type Game, type Topic } from "../../runtime/game.ts";
import { defineAction } from "../../script/actions/action.ts";
import { given } from "../../script/actions/arguments.ts";
import type { Feature } from "../../script/feature.ts";
import { whereIs } from "../../space/position.ts";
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
export const chatter: Topic<{ readonly from: number; readonly to: number; readonly text: string }> = {
  name: "chatter",
};

function deliver(game: Game, from: number, fields: { readonly text: string }): void {
  const [by] = agentsOf(game, from);
  const spoken = !by || !emit(by, said, fields).cancelled;
  for (const to of game.seats.keys()) {
    const [listener] = agentsOf(game, to);
    const reaches = to === from || (spoken && !(by && listener && emit(listener, told, { by, ...fields }).cancelled));
    if (reaches) game.tell(chatter, { from, to, ...fields });
  }
}

export const say = defineCommand("say", { text }, (game, from, fields) =>
  trackChat(game, from, fields.text, () => deliver(game, from, fields)),
);

const metres = field.number("Metres.", { min: -FURTHEST, max: FURTHEST });

export const ping = defineCommand("ping", { x: metres, y: metres }, (game, seat, at) => {
  const [pointer] = agentsOf(game, seat);
  if (pointer) emit(pointer, pinged, { at: onTier(at, whereIs(pointer)?.tier ?? 0) });
});

const tell = defineAction("tell", {
  about: "Puts a line in one player's chat under another's name, and sends no event. Both must have a `pilot`.",
  takes: {
    as: given.agent("Whose name it bears."),
    to: given.agent("Whose player gets it."),
    text: field.text("The line.", { required: true }),
  },
  run({ as, to, text: line }, { world }) {
    world.game.tell(chatter, { from: as.need(pilot).state.seat, to: to.need(pilot).state.seat, text: line });
  },
});

export const signalsFeature: Feature = {
  components: [storedChat],
  events: [said, told, pinged],
  actions: [tell],
  commands: [say, ping],
};
