import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import {
  cellsUsedBy,
  dropped,
  heldBy,
  inOffHand,
  inventory,
  item,
  pickedUp,
  pickUp,
  swapHands,
  throwAt,
  thrown,
  used,
  using,
  wielded,
} from "./item.ts";

export const itemsFeature: Feature = {
  components: [item, inventory],
  events: [pickedUp, dropped, thrown, wielded, used, using],
  actions: [
    defineAction("give", {
      about: "Has an agent pick an item up, if it has room: into its hand if that is empty, or else into its pack.",
      takes: { agent: argumentField.agent("The item."), to: argumentField.agentOrSelf("Who takes it.") },
      run: ({ agent, to }) => pickUp(to, agent),
    }),
    defineAction("throw", {
      about: "Has whoever carries an item throw it, as a player does.",
      takes: { agent: argumentField.agentOrSelf("The item."), at: field.point("Where to.", { required: true }) },
      run: ({ agent, at }) => agent.holder && throwAt(agent.holder, agent, at),
    }),
    defineAction("swap_hands", {
      about: "Swaps what is in the slots `hand` and `off_hand`. A hand that is left empty takes the first quick item.",
      takes: { agent: argumentField.agentOrSelf("Whose hands.") },
      short: "agent",
      run: ({ agent }) => swapHands(agent),
    }),
  ],
  functions: [
    defineFunction("off_hand", {
      about: "What an agent has in its `off_hand` slot, or none.",
      takes: [argumentField.agent("agent")],
      gives: Types.agent,
      run: (_, agent) => inOffHand(agent),
    }),
    defineFunction("held", {
      about: "What an agent has in its `hand` slot, or none.",
      takes: [argumentField.agent("agent")],
      gives: Types.agent,
      run: (_, agent) => heldBy(agent),
    }),
    defineFunction("cells_used", {
      about: "The cells that an agent's items cost.",
      takes: [argumentField.agent("agent")],
      gives: Types.number,
      run: (_, agent) => cellsUsedBy(agent),
    }),
  ],
};
