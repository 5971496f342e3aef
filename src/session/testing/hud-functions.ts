// What a player's HUD, menus and chat show, for tests to expect.

import { controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf } from "../../engine/runtime/game.ts";
import { Types } from "../../engine/runtime/value.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { phraseToText } from "../../engine/script/expressions/conversions.ts";
import { defineFunction, type FunctionType } from "../../engine/script/expressions/function.ts";
import { hudOf } from "../../features/hud/index.ts";
import { inReadingOrder } from "../../features/screens/reading-order.ts";
import { seatOfAgent } from "./seats.ts";
import { Transcript } from "./transcript.ts";
import { linesOf, widgetFunctions } from "./widget-functions.ts";

/**
 * No game rule may depend on the HUD, because the HUD is evaluated outside the game's budget, and a line could refer to
 * itself.
 */
function onlyInTests(type: FunctionType): FunctionType {
  return {
    ...type,
    about: `${type.about} Only in tests.`,
    compile(site, ...args) {
      if (!site.scope.testing) throw new ContentError(site.at, `\`${type.name}\` belongs only in a test's \`steps\`.`);
      return type.compile(site, ...args);
    },
  };
}

export const hudFunctions: FunctionType[] = [
  defineFunction("hud_lines", {
    about: "The list of what the `hud` says to the player of an agent now, in order and in English.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "list", of: Types.text },
    run: (frame, agent) =>
      hudOf(controlledAgentOf(agent)).flatMap(({ text, layout }) => [
        ...(text ? [phraseToText(frame, text)] : []),
        ...linesOf(frame, inReadingOrder(layout)),
      ]),
  }),
  defineFunction("hud_bars", {
    about: "The list of how full the bars are that a line of the `hud` shows to the player of an agent now.",
    takes: [argumentField.agent("agent"), argumentField.name("hud", "line")],
    gives: { kind: "list", of: Types.number },
    run: (_, agent, line) =>
      hudOf(controlledAgentOf(agent)).flatMap(({ id, bar }) => (id.startsWith(`${line}/`) ? (bar ?? []) : [])),
  }),
  defineFunction("hud_images", {
    about: "The list of the images that lines of the `hud` show to the player of an agent now.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "list", of: { kind: "ref", section: "images" } },
    run: (_, agent) =>
      hudOf(controlledAgentOf(agent))
        .flatMap((line) => [line, ...inReadingOrder(line.layout)])
        .flatMap((shown) => ("image" in shown && shown.image) || []),
  }),
  ...widgetFunctions,
  defineFunction("chat_lines", {
    about: "The list of the lines of chat that the player of an agent has got so far, each as `NAME: TEXT`.",
    takes: [argumentField.agent("agent")],
    gives: { kind: "list", of: Types.text },
    run: ({ world }, agent) =>
      Transcript.of(world.game).chat.flatMap(({ to, line }) => (to === seatOfAgent(agent) ? line : [])),
  }),
  defineFunction("player_named", {
    about: "The agent of the player with this name, or none.",
    takes: [field.text("name")],
    gives: Types.agent,
    run: ({ world: { game } }, name) =>
      [...game.seats.values()].flatMap((seat) => (seat.name === name ? agentsOf(game, seat.number) : []))[0] ?? null,
  }),
].map(onlyInTests);
