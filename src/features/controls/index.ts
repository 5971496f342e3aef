import { toCssColor } from "../../engine/core/color.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { attach } from "../../engine/runtime/attach.ts";
import { defineCommand } from "../../engine/runtime/command.ts";
import { events } from "../../engine/runtime/content.ts";
import { characterOf, controlChainOf, controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { field } from "../../engine/runtime/field.ts";
import { controlledAgentsOf, type Game, type Seat } from "../../engine/runtime/game.ts";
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
import {
  charactersIn,
  controlled,
  controlling,
  controlReleased,
  controlTaken,
  releaseControl,
  takeControl,
} from "./control-links.ts";
import { Button } from "./controls.ts";
import { inputLocked, lockInput, unlockInput } from "./input-lock.ts";
import { keyName } from "./keys.ts";
import { picked, picker, unpicked } from "./picker.ts";
import { buttonField, buttonPressed, currentOffer, obeysControls, pilot, setControls, withHand } from "./pilot.ts";
import { modAt } from "./player-components.ts";
import { seatColor } from "./seat-color.ts";

const INPUT_PLACES = ["off_hand", "between_hands"] as const;
export type InputPlace = (typeof INPUT_PLACES)[number];

const input = record({
  label: required(phrase, "What the list of controls calls it."),
  key: required(
    keyName,
    "Its key until the player chooses another: a letter, a digit, or a name such as `Space` or `F2`.",
  ),
  event: required(definitionIn(events), "What it sends to the player's agent."),
  while_locked: optional(boolean, "It works during `lock_input` too, as a key that skips a cutscene must.", false),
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
export function assignToSeat(seat: Seat, given: Agent): void {
  // An agent that is controlled by a character with no player, as in a test, is commanded through that character.
  if (given.has(controlled) && characterOf(given).has(pilot)) releaseControl(given);
  const agent = characterOf(given);
  for (const other of agent.world.game.seats.values()) other.agents = other.agents.filter((seated) => seated !== agent);
  const held = seat.agents[0] && controlledAgentOf(seat.agents[0]).get(pilot)?.state.controls;
  seat.agents = [...seat.agents, agent];
  attach(agent, pilot, { state: { seat: seat.number } });
  for (const linked of controlChainOf(agent)) linked.need(pilot).state.seat = seat.number;
  if (held) setControls(controlledAgentOf(agent), held);
}

function obedientAgentsOf(game: Game, seat: number): Agent[] {
  return controlledAgentsOf(game, seat).filter(obeysControls);
}

export const press = defineCommand("press", { input: field.ref("inputs", "Which.") }, (game, seat, fields) => {
  const { event, while_locked } = game.content.get(inputs, fields.input);
  for (const agent of controlledAgentsOf(game, seat))
    if (while_locked ? !isDead(agent) : obeysControls(agent)) emit(agent, event);
});

export const wieldItem = defineCommand(
  "wield",
  { item: field.agent("What to take in hand.") },
  (game, seat, { item }) => {
    for (const agent of obedientAgentsOf(game, seat)) if (item) wield(agent, item);
  },
);

export const dropItem = defineCommand("drop", { item: field.agent("What to let go.") }, (game, seat, { item }) => {
  for (const agent of obedientAgentsOf(game, seat)) if (item) withHand(agent, () => drop(agent, item));
});

/** Evaluates the prompt for what a player could interact with now. */
function evaluatePrompt(player: Agent): void {
  const offer = currentOffer(player);
  offer?.label();
  if (offer?.purpose === "take" || offer?.purpose === "full") detailsOf(offer.target);
}

export const controlsFeature: Feature = {
  components: [pilot, picker, controlling, controlled, inputLocked],
  events: [picked, unpicked, buttonPressed, controlTaken, controlReleased],
  sections: [inputs],
  commands: [press, wieldItem, dropItem],
  actions: [
    lockInput,
    unlockInput,
    defineAction("wield", {
      about: "Has whoever carries an item take it in hand.",
      takes: { agent: argumentField.agentOrSelf("The item.") },
      short: "agent",
      run: ({ agent }) => agent.holder && wield(agent.holder, agent),
    }),
    defineAction("drop", {
      about:
        "Has whoever carries an item drop it, as a player does. A hand that is left empty takes the first quick item.",
      takes: { agent: argumentField.agentOrSelf("The item.") },
      short: "agent",
      run({ agent }) {
        const { holder } = agent;
        if (holder) withHand(holder, () => drop(holder, agent));
      },
    }),
    defineAction("take_control", {
      about:
        "Puts a player in another agent, such as a vehicle. If that is dead or has a player, nothing happens, and `then` does not run.",
      takes: {
        of: argumentField.agentOrSelf("The agent to control."),
        by: argumentField.agent("The player's agent. It first lets go of anything else that it controls."),
        ride: field.boolean("Whether `by` is carried along, in the slot `driver`. Otherwise it stays where it stands."),
      },
      gives: Types.agent,
      run: ({ of, by, ride }, _, at) => (takeControl(by, of, ride, modAt(at)) ? of : undefined),
    }),
    defineAction("release_control", {
      about: "Takes a player out of a controlled agent. Given a character, it brings its player all the way back.",
      takes: {
        agent: argumentField.maybe(field.agent("The controlled agent, or the character. Left out, it is `self`.")),
      },
      short: "agent",
      run({ agent }, { self }) {
        if (agent !== null) releaseControl(agent ?? self);
      },
    }),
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
    defineFunction("takes_input", {
      about: "Whether an agent obeys its controls now, because it is alive and its input is not locked.",
      takes: [argumentField.agent("agent")],
      gives: Types.boolean,
      run: (_, agent) => obeysControls(agent),
    }),
    defineFunction("players", {
      about: "The list of the players' characters. What they are in by `take_control` is not listed.",
      takes: [],
      gives: { kind: "list", of: Types.agent },
      run: ({ world }) => charactersIn(world),
    }),
    defineFunction("character_of", {
      about: "The character whose player is in an agent. For an agent that nobody controls, it is that agent.",
      takes: [field.agent("agent")],
      gives: Types.agent,
      run: (_, agent) => agent && characterOf(agent),
    }),
    defineFunction("controlled_agent", {
      about:
        "The agent that a character's player is in now, which is the character unless it has taken control of another.",
      takes: [field.agent("character")],
      gives: Types.agent,
      run: (_, agent) => agent && controlledAgentOf(agent),
    }),
    defineFunction("button_held", {
      about: "Whether the player in an agent holds `use`, `throw`, `interact`, `drop`, `sprint` or `sneak`.",
      takes: [field.agent("agent"), buttonField],
      gives: Types.boolean,
      run: (_, agent, button) =>
        agent !== null &&
        obeysControls(agent) &&
        ((agent.get(pilot)?.state.controls.buttons ?? 0) & Button[button]) !== 0,
    }),
    defineFunction("player_color", {
      about: "The colour of the seat of whoever commands an agent, or white if nobody does.",
      takes: [field.agent("agent")],
      gives: Types.text,
      run: (_, agent) => toCssColor(seatColor(agent?.get(pilot)?.state.seat ?? 0)),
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
