import type { Agent } from "../../engine/runtime/agent.ts";
import { attach } from "../../engine/runtime/attach.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { events } from "../../engine/runtime/content.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsOf, type Game, type Seat } from "../../engine/runtime/game.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, oneOf, phrase } from "../../engine/script/shapes/scalars.ts";
import { isDead } from "../health/index.ts";
import { drop, wield } from "../items/item.ts";
import { detailsOf } from "../looks/details.ts";
import { keyName } from "./keys.ts";
import { picked, picker, unpicked } from "./picker.ts";
import { currentOffer, pilot, setControls, withHand } from "./pilot.ts";

const INPUT_PLACES = ["off_hand", "between_hands"] as const;
export type InputPlace = (typeof INPUT_PLACES)[number];

const input = record({
  label: required(phrase, "What the list of controls calls it."),
  key: required(
    keyName,
    "Its key until the player chooses another: a letter, a digit, or a name such as `Space` or `F2`.",
  ),
  event: required(definitionIn(events), "What it sends to the player's agent."),
  listed: optional(boolean, "It is among the keys that a new player is reminded of.", true),
  shown: optional(
    oneOf(INPUT_PLACES),
    "Where the HUD shows its key: on the off hand's slot, or between that and the quick items. Each place has room for one.",
  ),
});

export const inputs: Section<ReturnType<typeof input.from>> = {
  name: "inputs",
  about: "Further controls for players.",
  shape: input,
};

/** Puts an agent under a seat's command, in addition to any agents that the seat already has. */
export function assignToSeat(seat: Seat, agent: Agent): void {
  for (const other of agent.world.game.seats.values()) other.agents = other.agents.filter((seated) => seated !== agent);
  const held = seat.agents[0]?.get(pilot)?.state.controls;
  seat.agents = [...seat.agents, agent];
  attach(agent, pilot, { state: { seat: seat.number } });
  if (held) setControls(agent, held);
}

function livingAgentsOf(game: Game, seat: number): Agent[] {
  return agentsOf(game, seat).filter((agent) => !isDead(agent));
}

export const press = defineCommand("press", { input: field.ref("inputs", "Which.") }, (game, seat, fields) => {
  for (const agent of livingAgentsOf(game, seat)) emit(agent, game.content.get(inputs, fields.input).event);
});

export const wieldItem = defineCommand(
  "wield",
  { item: field.agent("What to take in hand.") },
  (game, seat, { item }) => {
    for (const agent of livingAgentsOf(game, seat)) if (item) wield(agent, item);
  },
);

export const dropItem = defineCommand("drop", { item: field.agent("What to let go.") }, (game, seat, { item }) => {
  for (const agent of livingAgentsOf(game, seat)) if (item) withHand(agent, () => drop(agent, item));
});

/** Evaluates the prompt for what a player could interact with now. */
function evaluatePrompt(player: Agent): void {
  const offer = currentOffer(player);
  offer?.label();
  if (offer?.purpose === "take" || offer?.purpose === "full") detailsOf(offer.target);
}

export const controlsFeature: Feature = {
  components: [pilot, picker],
  events: [picked, unpicked],
  sections: [inputs],
  commands: [press, wieldItem, dropItem],
  actions: [
    defineAction("enlist", {
      about: "Puts an agent under the command of a player, beside any that the player has.",
      takes: {
        agent: argumentField.agent("Who."),
        seat: field.number("The player's seat, as in `pilot.seat`.", { required: true }),
      },
      run({ agent, seat: number }, { world }) {
        const seat = world.game.seats.get(number);
        if (!seat) throw new ScriptError(`nobody is in seat ${number}`);
        assignToSeat(seat, agent);
      },
    }),
  ],
  functions: [
    defineFunction("players", {
      about: "The list of the agents that seats command.",
      takes: [],
      gives: { kind: "list", of: Types.agent },
      run: ({ world }) => [...world.having(pilot)],
    }),
    defineFunction("player_name", {
      about: "The name of whoever commands an agent, or empty text if nobody does.",
      takes: [field.agent("agent")],
      gives: Types.text,
      run: ({ world }, agent) => world.game.seats.get(agent?.get(pilot)?.state.seat ?? 0)?.name ?? "",
    }),
  ],
  evaluateDisplay(world, players) {
    for (const player of players) readWithoutEffects(world, () => evaluatePrompt(player), undefined);
  },
};
